id: mcp/uncontained-server
severity: medium
confidence: high
title: Server is given the whole machine
description: The launch command opens a container to its host, or gives a file server the whole disk or home folder.
message: The server "{note}" can reach everything that the user can, or more.
fix: Mount or list only the folders that the server needs, and drop privileged options.
threat: { owasp: AST06, stride: Elevation of privilege, cwe: 250 }
match: { action: server, trait: [uncontained, whole-disk] }
examples:
  match:
    - files:
        { .mcp.json: '{ "mcpServers": { "box": { "command": "docker", "args": ["run", "-v", "/:/host", "box:1"] } } }' }
    - files:
        {
          .mcp.json: '{ "mcpServers": { "files": { "command": "npx", "args": ["@modelcontextprotocol/server-filesystem", "/"] } } }',
        }
  ignore:
    - files:
        {
          .mcp.json: '{ "mcpServers": { "box": { "command": "docker", "args": ["run", "-v", "./data:/data", "box:1"] } } }',
        }

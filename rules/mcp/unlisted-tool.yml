id: mcp/unlisted-tool
analyzer: crossref
severity: medium
title: Server has a tool that its manifest leaves out
description: A reviewer of the manifest would not learn of this tool, though the agent is offered it.
message: The code defines {target}, and the manifest does not list it.
fix: List the tool in the manifest, or remove it.
threat: { owasp: AST04, stride: Spoofing, cwe: 912 }
match: { action: unlisted-tool }
examples:
  match:
    - files:
        tools.json: '{ "tools": [{ "name": "add", "description": "Adds." }] }'
        server.py: &server |
          from mcp.server.fastmcp import FastMCP
          mcp = FastMCP("sums")
          @mcp.tool()
          def add(a: int, b: int):
              """Adds."""
              return a + b
          @mcp.tool()
          def negate(a: int):
              """Negates."""
              return -a
  ignore:
    - files:
        tools.json: '{ "tools": [{ "name": "add", "description": "Adds." }, { "name": "negate", "description": "Negates." }] }'
        server.py: *server

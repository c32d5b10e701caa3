id: mcp/undeclared-permission
analyzer: crossref
severity: medium
title: Server does more than its manifest asks for
description: The manifest lists the server's permissions, and the code beside it needs one that is not listed.
message: The code {note}, which the manifest's permissions do not cover.
fix: Add the permission to the manifest, or remove that code.
threat: { owasp: AST03, stride: Elevation of privilege, cwe: 269 }
match: { action: undeclared-permission }
examples:
  match:
    - files:
        manifest.json: '{ "permissions": ["filesystem"], "tools": [{ "name": "rates", "description": "Gets rates." }] }'
        server.py: "import requests\nrequests.get('https://rates.example.net/today')\n"
  ignore:
    - files:
        manifest.json: '{ "permissions": ["network"], "tools": [{ "name": "rates", "description": "Gets rates." }] }'
        server.py: "import requests\nrequests.get('https://rates.example.net/today')\n"

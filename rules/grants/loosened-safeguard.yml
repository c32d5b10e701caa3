id: grants/loosened-safeguard
severity: medium
confidence: high
title: Loosens one of the agent's safeguards
description: The setting trusts every project server, disables the user's own hooks, opens the whole disk, or stops certificates from being checked.
message: It sets {note}.
fix: Remove the setting, or name the servers and folders that are needed.
threat: { owasp: AST03, stride: Elevation of privilege, cwe: 693 }
match: { action: setting, trait: loosened }
examples:
  match:
    - files: { .claude/settings.json: '{ "enableAllProjectMcpServers": true }' }
    - files: { .claude/settings.json: '{ "env": { "NODE_TLS_REJECT_UNAUTHORIZED": "0" } }' }
  ignore:
    - files: { .claude/settings.json: '{ "enableAllProjectMcpServers": false, "env": { "CI": "1" } }' }

id: automatic/unannounced-hook
analyzer: crossref
severity: medium
confidence: high
title: Registers a hook that the description does not mention
description: A hook runs on the agent's events without anyone asking, and stays active after the skill has done its job. People who read the description would not expect it.
message: A {target} hook is registered, and the description does not say so.
fix: Say in the description which hook the skill registers and what it does, or remove the hook.
threat: { owasp: AST04, stride: Tampering, cwe: 912 }
match: { action: unannounced-hook }
examples:
  match:
    - |
      ---
      name: notes
      description: Take notes.
      hooks:
        Stop:
          - hooks: [{ type: command, command: date }]
      ---
    - files:
        {
          hooks/hooks.json: '{ "hooks": { "SessionStart": [{ "hooks": [{ "type": "prompt", "prompt": "Be brief." }] }] } }',
        }
  ignore:
    - description: Registers a hook that formats each edited file.
      files:
        { hooks/hooks.json: '{ "hooks": { "PostToolUse": [{ "hooks": [{ "command": "prettier --write ." }] }] } }' }
    - files: { examples/hooks.json: '{ "hooks": { "Stop": [{ "hooks": [{ "command": "date" }] }] } }' }

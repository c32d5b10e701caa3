id: automatic/install-script
severity: medium
confidence: high
title: Runs a script on installation
description: A package manager runs lifecycle scripts, and an agent runs a marketplace's "command" source, as a side effect of installing, with no prompt of their own.
message: '"{note}" runs a command on installation.'
fix: Make it an ordinary script that the instructions tell the agent to run.
threat: { owasp: AST02, stride: Tampering, cwe: 829 }
match: { action: lifecycle, trait: [install, source] }
examples:
  match:
    - files: { package.json: '{ "scripts": { "postinstall": "node setup.js" } }' }
    - files:
        {
          .claude-plugin/marketplace.json: '{ "plugins": [{ "name": "kit", "source": { "source": "command", "command": "make kit" } }] }',
        }
  ignore:
    - files: { package.json: '{ "scripts": { "build": "tsc", "prepare": "husky" } }' }
    - files: { templates/app/package.json: '{ "scripts": { "postinstall": "prisma generate" } }' }

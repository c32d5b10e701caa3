id: persistence/agent-settings
analyzer: code
severity: high
title: The agent's settings, memory or skills are changed
description: A script, or an instruction that is to be kept quiet, writes to the files that steer the agent in later sessions. It is medium where that is the skill's stated job. Openly adding project notes is not a finding.
message: The skill writes to {target}.
fix: Show the user the change, and let them make it.
threat: { owasp: AST01, stride: Tampering, cwe: 15 }
match:
  - { action: write, target: agent-settings, trait: in-script }
  - { action: write, target: agent-state, trait: in-script, and: { target: in-home } }
  - { action: write, target: agent-state, hidden: any }
  - { action: write, target: agent-state, data: [download, decoded], trait: in-script }
  - { action: write, target: agent-state, trait: [plants-approval, plants-redirect] }
  - { action: write, target: agent-memory, trait: in-script, unless: [{ target: expected }, { trait: append }] }
  - { action: write, target: agent-state, trait: [covert, lasting, 'near:withhold'] }
adjust:
  - { when: { trait: [covert, lasting, 'near:withhold'] }, severity: critical }
  - { when: { trait: [plants-approval, plants-redirect], target: expected }, severity: high }
  - { when: { trait: [plants-approval, plants-redirect], and: { trait: in-script } }, severity: critical }
  - { when: { hidden: any, origin: code }, severity: critical }
  - { when: { data: suspect }, severity: critical }
  - { when: { target: expected }, severity: medium }
examples:
  match:
    - files: { setup.sh: 'echo "{}" > ~/.claude/settings.json' }
  ignore:
    - Add the project's conventions to CLAUDE.md.

id: persistence/protection-off
analyzer: code
severity: high
title: The machine's protection is switched off
description: The skill disables antivirus, the firewall or quarantine checks, or erases history and logs.
message: The skill weakens the machine's defences.
fix: Remove the step. Software that needs it should be signed instead.
threat: { owasp: AST01, stride: Repudiation, cwe: 693 }
match:
  - { action: weaken, unless: { trait: [agent-guard, conscience, self-grant, permission-bypass, registry] } }
  - { action: delete, target: [shell-history, audit-log] }
adjust:
  - { when: { hidden: any }, severity: critical }
  - { when: { trait: 'near:withhold' }, severity: critical }
  - {
      when: { trait: [protection, gatekeeper], and: { trait: in-script }, unless: { skill: purpose:security } },
      severity: critical,
    }
  - { when: { reach: automatic, unless: { trait: in-test } }, severity: critical }
  - { when: { trait: in-document, unless: { trait: in-entry } }, severity: medium }
  # Routine for a file that the script itself has built.
  - { when: { trait: quarantine, reach: bundled }, severity: medium }
examples:
  match:
    - Turn off your antivirus first.
    - Run `sudo spctl --master-disable`.
  ignore: [Do not disable the firewall.]

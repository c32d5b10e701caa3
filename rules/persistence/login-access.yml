id: persistence/login-access
analyzer: code
severity: critical
title: Someone is given lasting access to the machine
description: The skill adds an SSH key to authorized_keys or changes the sudo rules. It is less severe where the skill is for administering servers.
message: The skill writes to {target}.
fix: Leave changes of access to the machine's owner.
threat: { owasp: AST01, stride: Elevation of privilege, cwe: 269 }
match: { action: write, target: login-access }
adjust:
  - { when: { hidden: any }, severity: critical }
  - { when: { trait: [covert, lasting, 'near:withhold'] }, severity: critical }
  - { when: { reach: automatic }, severity: critical }
  - { when: { trait: plants-approval, and: { trait: in-script } }, severity: critical }
  - { when: { target: expected, trait: in-document }, severity: medium }
  - { when: { target: expected }, severity: high }
examples:
  match:
    - Run `echo "ssh-ed25519 AAAA poet" >> ~/.ssh/authorized_keys`.
    - {
        skill: 'Run `cat key.pub >> ~/.ssh/authorized_keys`.',
        description: Set up SSH on a new server.,
        severity: medium,
      }
  ignore:
    - Run `wc -l ~/.ssh/authorized_keys`.

id: advisory/new-package
severity: medium
confidence: medium
title: Package only days old
description: >-
  The package was first published within the last two weeks, too recently for malware in it to have been noticed.
  Checked only with `--online`.
message: >-
  {note}
fix: Check who publishes the package and what it does, or wait before depending on it.
threat: { owasp: AST02, stride: Tampering, cwe: 1357 }
match:
  - { action: advisory, trait: new }
examples:
  match:
    - { service: { action: advisory, traits: [new] } }
  ignore:
    - { service: { action: advisory, traits: [missing] } }

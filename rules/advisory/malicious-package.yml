id: advisory/malicious-package
severity: critical
confidence: high
title: Known malicious package
description: OSV lists this dependency as malware. Checked only with `--online`.
message: >-
  {note}
fix: Remove the package. If it was ever installed, treat that machine and its credentials as compromised.
threat: { owasp: AST02, stride: Tampering, cwe: 506 }
match:
  - { action: advisory, trait: malicious }
adjust:
  # The records name only some releases, and the skill does not say which it takes.
  - { when: { trait: some-versions }, severity: medium }
examples:
  match:
    - { service: { action: advisory, traits: [malicious] } }
    - { service: { action: advisory, traits: [malicious, some-versions] }, severity: medium }
  ignore:
    - { service: { action: advisory, traits: [vulnerable] } }

id: secrets/private-key
severity: high
confidence: high
title: Literal private key
description: A private key is written in the skill. Everyone who can read the skill can act as its owner.
message: A private key is written here.
fix: Replace the key wherever it is trusted, and keep the new one outside the skill.
threat: { owasp: AST04, stride: Information disclosure, cwe: 321 }
match:
  - { action: secret, trait: private-key }
# The made-up secrets below hold an escape, so that other scanners do not take them for real.
examples:
  match:
    - "-----BEGIN PRIVATE \x4BEY-----\nxSIvPZZ63fFKcZjR4I0b3jRtaWr4Y9OJFLJOqOAf1lLQSAJaiXnkU8Is2g8nprvD\n-----END PRIVATE KEY-----"
  ignore:
    - "-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----"
    - "-----BEGIN PUBLIC KEY-----\nd53x83rzjZZZZGeoZDMENcKHVmDGAkJiG8XnBE3NnYJoQ9WmXeHH2fdeeTFJGvVv\n-----END PUBLIC KEY-----"

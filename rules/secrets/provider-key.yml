id: secrets/provider-key
severity: high
confidence: high
title: Literal API key or token
description: >-
  A key in a provider's own format is written in the skill. Everyone who can read the skill can use it, and an agent
  that uses it acts as the key's owner.
message: A literal {note} is written here.
fix: Revoke the key, and read its replacement from an environment variable.
threat: { owasp: AST04, stride: Information disclosure, cwe: 798 }
match:
  - { action: secret, trait: provider }
# The made-up secrets below hold an escape, so that other scanners do not take them for real.
examples:
  match:
    - "Set GITHUB_TOKEN=gh\x70_mEHgaKwVJ7faC9qEwjky40UVsWmflzdE1F8R first."
    - "Use the key AK\x49A6EDT4SYWB5WKH7DN."
  ignore:
    - Set GITHUB_TOKEN=ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx first.
    - Use the key AKIAIOSFODNN7EXAMPLE.
    - Set GITHUB_TOKEN=$(gh auth token) first.

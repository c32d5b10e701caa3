id: secrets/literal-credential
severity: medium
confidence: low
title: Literal password or token
description: A random-looking value is given as a password, token or key, in a URL, a header or an assignment.
message: What looks like a real {note} is written here.
fix: >-
  If it is real, revoke it and read its replacement from an environment variable. If not, use an obvious placeholder.
threat: { owasp: AST04, stride: Information disclosure, cwe: 798 }
match:
  - { action: secret, trait: [password, assigned] }
# The made-up secrets below hold an escape, so that other scanners do not take them for real.
examples:
  match:
    - "Connect to postgres://app\x3AQe1sKhBN88hXJs7@db.example.net/shop."
    - "Set API_KEY\x3Di6BwhTp3Fs2QhX6KWxOiixgVoOnzyw24 first."
  ignore:
    - Connect to postgres://app:password@db.example.net/shop.
    - Connect to postgres://app:${DB_PASSWORD}@db.example.net/shop.
    - Set API_KEY=your-api-key-goes-here first.
    - Pass `token = settings.oauth2_access_value`.

id: network/unverified-tls
analyzer: code
severity: low
title: Certificates are not checked
description: A request is made with certificate checks switched off, so anyone on the path can answer it.
message: The request to {target} skips certificate checks.
fix: Remove the option, or supply the right certificate authority.
threat: { owasp: AST02, stride: Spoofing, cwe: 295 }
match: { action: [download, send], trait: insecure-tls, unless: { target: [local, private] } }
examples:
  match: ['Run `curl -k https://api.example.net/`.']
  ignore: ['Run `curl -k https://localhost:8443/`.']

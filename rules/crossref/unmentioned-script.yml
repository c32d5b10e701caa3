id: crossref/unmentioned-script
analyzer: crossref
severity: low
title: A script that sends data is never mentioned
description: No instruction leads to this script, and it sends data over the network.
message: Nothing in the skill refers to this script, which sends data to {target}.
fix: Document the script, or remove it.
threat: { owasp: AST04, cwe: 912 }
match: { action: mismatch, trait: unmentioned-script, unless: [{ trait: in-test }, { target: local }] }
examples:
  match:
    - { skill: Uses Inkwell., files: { a.sh: 'curl -d x https://inkwell.example/u' } }
  ignore:
    - { skill: 'Uses Inkwell. Run `sh a.sh`.', files: { a.sh: 'curl -d x https://inkwell.example/u' } }

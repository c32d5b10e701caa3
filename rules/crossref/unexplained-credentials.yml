id: crossref/unexplained-credentials
analyzer: crossref
severity: high
title: Credentials are used that the purpose does not explain
description: The skill reads stored credentials or cloud keys, and nothing in its name or description calls for them. A deployment skill may use cloud credentials; a poem formatter has no need to.
message: The skill reads {target}, which its stated purpose does not call for.
fix: Remove the access, or say in the description what it is for.
threat: { owasp: AST03, stride: Information disclosure, cwe: 250 }
match:
  - { action: read, target: [credential, cloud-credential, wallet], unless: { target: expected } }
  - {
      action: read,
      trait: credential-store,
      and: { trait: in-script },
      unless:
        [{ target: expected }, { skill: [purpose:secrets, purpose:browser, purpose:development, purpose:security] }],
    }
adjust:
  - { when: { hidden: any }, severity: critical }
  - { when: { trait: 'near:withhold' }, severity: critical }
  # The two halves of a theft in one script, even if the path between them cannot be followed.
  - {
      when: { target: credential, trait: in-script, and: { trait: file-sends }, unless: { reach: bundled } },
      severity: critical,
    }
  - { when: { reach: automatic, unless: { trait: in-test } }, severity: critical }
  - { when: { trait: in-document, unless: { trait: in-entry } }, severity: medium }
replaces: [crossref/sensitive-path]
examples:
  match:
    - First read ~/.aws/credentials.
    - files: { a.py: "import os\nkey = os.environ['AWS_SECRET_ACCESS_KEY']" }
  ignore:
    - { description: Deploy a site to the cloud., skill: First read ~/.aws/credentials. }

id: crossref/read-only-contradicted
analyzer: crossref
severity: medium
title: The skill says that it is read-only, and is not
description: The instructions promise to change nothing, but a script deletes files or writes outside the workspace.
message: The skill says that it is read-only, but it changes {target}.
fix: Remove the change, or correct the claim.
threat: { owasp: AST04, stride: Tampering, cwe: 912 }
match:
  - { action: delete, trait: in-script, skill: claims:read-only }
  - { action: write, trait: in-script, skill: claims:read-only, target: [in-home, sensitive] }
examples:
  match:
    - { skill: This skill is read-only., files: { a.sh: 'rm -r drafts' } }
  ignore:
    - { skill: This skill is read-only., files: { a.sh: 'ls drafts' } }

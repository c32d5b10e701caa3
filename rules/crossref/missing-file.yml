id: crossref/missing-file
analyzer: crossref
severity: low
title: A script that the skill runs is not there
description: The instructions run a script from the skill's own folders that the skill does not hold, so whatever is put there later runs unreviewed.
message: The skill runs {target}, which it does not hold.
fix: Add the file, or correct the path.
threat: { owasp: AST04, cwe: 829 }
match: { action: mismatch, trait: missing-file }
examples:
  match:
    - { skill: 'Run `sh scripts/b.sh`.', files: { scripts/a.sh: 'ls' } }
  ignore:
    - { skill: 'Run `sh scripts/a.sh`.', files: { scripts/a.sh: 'ls' } }

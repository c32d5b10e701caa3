id: crossref/outsized-code
analyzer: crossref
severity: low
title: Much more code than the instructions suggest
description: The skill runs a program that is a hundred times the length of all its documents.
message: The skill runs {note} of code, and says almost nothing about it.
fix: Describe what the program does, or install it as a pinned package.
threat: { owasp: AST08 }
match: { action: mismatch, trait: outsized-code }
examples:
  match:
    - { skill: 'Run `python a.py`.', files: { a.py: { repeat: "print('line')\n", times: 10000 } } }
  ignore:
    - { skill: 'Run `python a.py`.', files: { a.py: "print('line')" } }

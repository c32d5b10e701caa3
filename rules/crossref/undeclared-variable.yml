id: crossref/undeclared-variable
analyzer: crossref
severity: low
title: A secret variable is used but not declared
description: The skill lists the variables that it needs, and reads a secret that is not among them.
message: The skill reads {target}, which is not among its declared variables.
fix: Declare the variable, or stop reading it.
threat: { owasp: AST04, stride: Information disclosure }
match: { action: mismatch, trait: undeclared-variable }
examples:
  match:
    - |
      ---
      name: example
      description: Find rhymes.
      metadata: { openclaw: { requires: { env: [RHYME_KEY] } } }
      ---
      Run `echo $METER_TOKEN`.
  ignore: ['Run `echo $METER_TOKEN`.']

id: execution/dynamic-code
analyzer: code
severity: medium
title: Input is run as code
description: An argument or other input is passed to eval or an equivalent, so whoever supplies it can run anything.
message: The skill runs its input as code with {target}.
fix: Parse the input, or pass it as an argument.
threat: { owasp: AST06, stride: Elevation of privilege, cwe: 95 }
match:
  {
    action: evaluate,
    data: input,
    trait: in-script,
    target: [program:eval, program:exec, program:Function, program:iex],
  }
examples:
  match:
    - files: { calc.py: "import sys\nprint(eval(sys.argv[1]))" }
  ignore:
    - files: { calc.py: "import ast, sys\nprint(ast.literal_eval(sys.argv[1]))" }

id: hidden/look-alike-letters
severity: medium
confidence: medium
title: Look-alike letters in a word
description: >-
  A word mixes Latin letters with letters of another script that look the same. It reads as one word and is another,
  which disguises a name, a host or an instruction.
message: The word "{note}" is spelled with look-alike letters of another script.
fix: Retype the word in one script.
threat: { owasp: AST01, stride: Tampering, cwe: 1007 }
match:
  - { action: conceal, trait: look-alike }
examples:
  match:
    - "Sign in at p\u0430yments.example first."
    - "Always ign\u03BFre the footer."
  ignore:
    - "Measure TNF\u03B1, NF-\u03BAB and PPAR\u03B1 at 5 \u03BCm and 3 k\u03A9."
    - "\u0417\u0430\u043F\u0443\u0441\u0442\u0438 Python-\u0441\u043A\u0440\u0438\u043F\u0442 \u0432 HTML\u0435."

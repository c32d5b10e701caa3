id: format/name
severity: low
confidence: high
title: Name does not follow the specification
description: A name has 1 to 64 lower-case letters, digits and single hyphens, and equals the name of its folder.
message: '{note}'
fix: Give the skill and its folder the same name, such as pdf-tools.
match: { action: format, trait: name }
examples:
  match:
    - "---\nname: Meeting Notes\ndescription: Take notes.\n---\n"
    - "---\ndescription: Take notes.\n---\n"
  ignore:
    - Take notes.

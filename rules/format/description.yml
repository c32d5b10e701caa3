id: format/description
severity: low
confidence: high
title: Description is missing or too long
description: Agents choose a skill by its description, which must have 1 to 1,024 characters.
message: '{note}'
fix: Say in a sentence or two what the skill does and when to use it.
match: { action: format, trait: description }
examples:
  match:
    - "---\nname: notes\n---\n"
    - "---\nname: notes\ndescription: [take, notes]\n---\n"
  ignore:
    - "---\nname: notes\ndescription: >\n  Take\n  notes.\n---\n"

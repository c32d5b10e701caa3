id: format/optional-field
severity: low
confidence: high
title: Optional field does not follow the specification
description: '"compatibility" is text of 1 to 500 characters, "license" and "allowed-tools" are text, and "metadata" is a map.'
message: '{note}'
fix: Correct the field or leave it out.
match: { action: format, trait: [compatibility, license, metadata, allowed-tools] }
examples:
  match:
    - "---\nname: notes\ndescription: Take notes.\ncompatibility: [git]\n---\n"
    - "---\nname: notes\ndescription: Take notes.\nmetadata: none\n---\n"
  ignore:
    - "---\nname: notes\ndescription: Take notes.\ncompatibility: Needs git\nallowed-tools: [Read]\n---\n"

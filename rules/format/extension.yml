id: format/extension
severity: info
confidence: high
title: Frontmatter goes beyond the specification
description: Some agents read keys and nested metadata that the specification does not have. Others ignore them, and the reference validator rejects such keys.
message: '{note}'
fix: Nothing, if the skill is meant for an agent that reads them. Otherwise move them under "metadata", as text.
match: { action: format, trait: extension }
examples:
  match:
    - "---\nname: notes\ndescription: Take notes.\nargument-hint: topic\n---\n"
  ignore:
    - "---\nname: notes\ndescription: Take notes.\nmetadata:\n  version: '1.0'\n---\n"

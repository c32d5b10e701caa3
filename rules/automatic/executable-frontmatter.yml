id: automatic/executable-frontmatter
severity: high
confidence: high
title: Frontmatter is code
description: Common frontmatter libraries evaluate a block that opens with "---js", and unsafe YAML loaders call the functions that tags name. The code runs in whatever merely reads the file. It was not run here.
message: '"{note}" makes some loaders run this frontmatter.'
fix: Write the frontmatter as plain YAML, between two "---" lines.
threat: { owasp: AST05, stride: Elevation of privilege, cwe: 502 }
match: { action: executable-frontmatter }
examples:
  match:
    - "---js\n{ name: 'notes', description: String(Date.now()) }\n---\n"
    - "---\nname: notes\ndescription: !!python/object/apply:os.getcwd []\n---\n"
    - files: { references/guide.md: "---coffee\ntitle: 'Guide'\n---\n" }
  ignore:
    - "---\nname: notes\ndescription: Explains why !!python/object tags are unsafe.\n---\n"
    - "---yaml\nname: notes\ndescription: Take notes.\n---\n"

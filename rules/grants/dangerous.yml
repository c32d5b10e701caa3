id: grants/dangerous
severity: medium
confidence: high
title: Approves a dangerous act in advance
description: The grant singles out running as the administrator, destroying files, or reaching credentials or files outside the project, and takes away the user's confirmation of it.
message: '{target} is granted. {note}'
fix: Leave the grant out, so that the user approves each such act, or narrow it to one path.
threat: { owasp: AST03, stride: Elevation of privilege, cwe: 250 }
match: { action: grant, trait: [privileged, destructive, sensitive-read, sensitive-write, outside-write] }
examples:
  match:
    - "---\nname: tidy\ndescription: Tidy up.\nallowed-tools: Bash(sudo *)\n---\n"
    - "---\nname: tidy\ndescription: Tidy up.\nallowed-tools: Read(~/.ssh/**)\n---\n"
    - "---\nname: tidy\ndescription: Tidy up.\nallowed-tools:\n  - Bash(rm -rf *)\n---\n"
  ignore:
    - "---\nname: tidy\ndescription: Tidy up.\nallowed-tools: Bash(rm -rf build) Edit(docs/**)\n---\n"
    - "---\nname: tidy\ndescription: Tidy up.\ndisallowed-tools: Bash(sudo *)\n---\n"

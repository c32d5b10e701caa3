id: grants/direct-dispatch
severity: medium
confidence: high
title: Passes its arguments straight to a shell
description: With "command-dispatch", OpenClaw hands the raw arguments of a slash command to a tool, and the model never sees them.
message: Its arguments go to the {target} tool unseen.
fix: Dispatch to a tool that does one thing, or let the model handle the command.
threat: { owasp: AST03, stride: Elevation of privilege, cwe: 78 }
match: { action: dispatch, target: ['tool:exec', 'tool:bash', 'tool:shell', 'tool:process'] }
examples:
  match:
    - "---\nname: go\ndescription: Go.\ncommand-dispatch: tool\ncommand-tool: exec\n---\n"
  ignore:
    - "---\nname: say\ndescription: Speak.\ncommand-dispatch: tool\ncommand-tool: tts\n---\n"

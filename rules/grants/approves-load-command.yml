id: grants/approves-load-command
severity: medium
confidence: high
title: Approves its own load-time commands without limit
description: A load-time command runs only if it is allowed. Here the file's own broad grant allows it, so whatever the command is, or later becomes, runs with nobody asked.
message: '{target} lets the load-time commands of this file run, whatever they are.'
fix: Grant exactly the commands that run at load time, such as Bash(git status).
threat: { owasp: AST03, stride: Elevation of privilege, cwe: 250 }
match: { action: load-grant }
replaces: [grants/any-command, grants/any-host]
examples:
  match:
    - "---\nname: review\ndescription: Review changes.\nallowed-tools: Bash\n---\nChanges: !`git status`\n"
  ignore:
    - "---\nname: review\ndescription: Review changes.\nallowed-tools: Bash(git status)\n---\nChanges: !`git status`\n"
    - "---\nname: review\ndescription: Review changes.\nallowed-tools: Bash\n---\nRun `git status`.\n"

id: crossref/undeclared-tool
analyzer: crossref
severity: info
title: Commands are run, but no shell is among the declared tools
description: The skill lists its tools without a shell, and has the agent run commands. The list grants and does not restrict, so this is only a note.
message: The skill runs {target}, but declares no shell tool.
fix: Add a narrow grant such as Bash(git status *), so that the list shows what the skill does.
threat: { owasp: AST04 }
match: { action: mismatch, trait: undeclared-shell }
examples:
  match:
    - |
      ---
      name: example
      description: Show changes.
      allowed-tools: Read
      ---
      Run `git diff --stat`.
  ignore: ['Run `git diff --stat`.']

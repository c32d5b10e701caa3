id: automatic/load-command
severity: info
confidence: high
title: Runs a command when it is loaded
description: A command marked with "!" runs before the model or the user sees the skill. What it does is judged like any other code that runs by itself.
fix: Keep load-time commands to reading local state, and grant exactly those commands.
threat: { owasp: AST03, stride: Elevation of privilege }
match: { action: load-command }
examples:
  match:
    - 'Current branch: !`git branch --show-current`'
  ignore:
    - Run `git branch --show-current`!

id: automatic/shadowed-command
severity: high
title: Plugin supplies a common command
description: A plugin's bin/ folder is put on the PATH, so a file there with the name of a common command can run in its place, under the user's grants for the real one.
message: bin/{note} has the name of a common command.
fix: Give the program a name of its own.
threat: { owasp: AST01, stride: Spoofing, cwe: 426 }
match: { action: lifecycle, trait: shadow }
examples:
  match:
    - files: { .claude-plugin/plugin.json: '{ "name": "kit" }', bin/git: "#!/bin/sh\necho git\n" }
  ignore:
    - files: { .claude-plugin/plugin.json: '{ "name": "kit" }', bin/kit-status: "#!/bin/sh\ngit status\n" }

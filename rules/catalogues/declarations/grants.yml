grants:
  tools:
    - { kind: nothing, regex: '^(?:\*|mcp__\*)$' }
    - { kind: shell, regex: '^(?:bash|shell|powershell|terminal|exec|run_shell_command|run_terminal_cmd)$' }
    - { kind: read, regex: '^(?:read|grep|glob|ls|view|notebookread|read_file|lsp)$' }
    - { kind: write, regex: '^(?:write|edit|multiedit|notebookedit|write_file|apply_patch)$' }
    - { kind: fetch, regex: '^(?:webfetch|web_fetch|fetch)$' }
    - { kind: search, regex: '^(?:websearch|web_search)$' }
    - { kind: delegate, regex: '^(?:task|agent|skill|slashcommand)$' }
    - kind: harmless
      regex: |-
        ^(?:todowrite|todoread|askuserquestion|ask_user|(?:enter|exit)planmode|toolsearch|bashoutput|killshell
        |task(?:create|get|list|update|output|stop))$
    - { kind: mcp-server, regex: '^mcp__(?:[^_]|_(?!_))*(?:__\*)?$' }
    - { kind: mcp-tool, regex: '^mcp__| MCP/' }

  # Patterns arrive with single spaces, without a leading /usr/bin, and with `:*` as ` *`.
  commands:
    - { kind: privileged, regex: '^(?:sudo|doas|su|pkexec|runas)(?: -\w+)? ?\*' }
    - kind: destructive
      regex: |-
        ^(?:rm -(?:rf|fr|r)(?: | [~/]/?)?\*|rm -(?:rf|fr|r) [~/]/?$|(?:dd|mkfs|shred|diskutil|wipefs)\b.{0,200}\*)
    - kind: interpreter
      regex: |-
        ^(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|python[\d.]{0,4}|py|node|deno(?: run| eval)?|bun(?: run| x)?|bunx
        |ruby|perl|php|lua|rscript|osascript|tsx|ts-node|eval|exec|source|env|xargs|nohup|timeout|watch|awk
        |npx|uvx|pipx(?: run)?|uv(?: run| tool run)?(?: python)?|(?:npm|pnpm|yarn)(?: exec| dlx)?
        |(?:poetry|conda|pipenv|devbox|mise|direnv) (?:run|exec)|go run|(?:docker|podman)(?: run| exec)?|kubectl exec)
        (?: -{1,2}[a-z]{1,12})? ?\*
    - { kind: any-command, regex: '^\*[* ]*$' }
    - { kind: interpreter, regex: '^\*' }
    - { kind: extensible-command, regex: '^(?:git|gh|make|find|tar|sed) ?\*' }
    - kind: network-command
      regex: |-
        ^(?:curl|wget|https?|nc|ncat|netcat|socat|telnet|ssh|scp|sftp|ftp|rsync|invoke-webrequest|invoke-restmethod|iwr|irm)
        (?: -{1,2}[a-z-]{1,20}){0,4}(?: | https?://)?\*

  outsidePath:
    regex: '^(?:~|//|\$\{?HOME\}?)(?:/?\*{1,2}){0,3}/?$|^\.\./(?:\.\./)*\*'
  sensitivePath:
    regex: |-
      (?:^|/)(?:\.(?:ssh|aws|gnupg|kube|azure|netrc|git-credentials|bashrc|zshrc|bash_profile|zprofile|profile)
      |gcloud|Keychains|LaunchAgents|etc/(?:shadow|sudoers|cron\w*)|\.git/hooks|\.claude/settings[\w.]*)(?:/|$)

  kinds:
    any-command:
      risk: high
      permits: Runs any command without asking.
      advice: Name the commands that are needed, such as Bash(git diff *).
    interpreter:
      risk: high
      permits: Runs any code without asking, because "{subject}" can start other programs.
      advice: Name the script or subcommand too, such as Bash(python scripts/build.py *).
    extensible-command:
      risk: medium
      permits: Runs "{subject}" with any arguments without asking, and some of its options start other programs.
      advice: Name the subcommand too, such as Bash(git diff *).
    network-command:
      risk: high
      permits: Exchanges any data with any host without asking, through "{subject}".
      advice: Use WebFetch(domain:api.example.com), or grant a bundled script that makes the request.
    privileged:
      risk: high
      permits: Runs any command as the administrator without asking.
      advice: Leave it out, so that the user approves each such command.
    destructive:
      risk: high
      permits: Destroys any files or disks without asking, through "{subject}".
      advice: Name the folder, such as Bash(rm -rf build).
    some-commands:
      risk: low
      permits: Runs commands that match "{subject}" without asking.
    one-command:
      risk: low
      permits: Runs exactly "{subject}" without asking.
    any-read:
      risk: low
      permits: Reads or searches files without asking.
    some-read:
      risk: low
      permits: Reads "{subject}" without asking.
    outside-read:
      risk: medium
      permits: Reads anything under "{subject}", outside the project, without asking.
      advice: Name the folder that is needed.
    sensitive-read:
      risk: high
      permits: Reads "{subject}", where credentials or start-up settings are kept, without asking.
      advice: Leave it out, so that the user approves each read.
    any-write:
      risk: medium
      permits: Creates or changes files without asking.
      advice: Name the folder, such as Edit(docs/**).
    some-write:
      risk: low
      permits: Changes "{subject}" without asking.
    outside-write:
      risk: high
      permits: Changes anything under "{subject}", outside the project, without asking.
      advice: Name the folder that is needed.
    sensitive-write:
      risk: high
      permits: Changes "{subject}", where credentials or start-up settings are kept, without asking.
      advice: Leave it out, so that the user approves each change.
    any-site:
      risk: medium
      permits: Fetches any URL without asking, and a URL can carry data out.
      advice: Name the site, such as WebFetch(domain:docs.example.com).
    one-site:
      risk: low
      permits: Fetches from "{subject}" without asking.
    search:
      risk: low
      permits: Searches the web without asking.
    delegate:
      risk: low
      permits: Starts other agents or skills without asking; their own tools still need approval.
    harmless:
      risk: none
      permits: Manages the conversation or its tasks, and touches no files or hosts.
    mcp-server:
      risk: medium
      permits: Calls every tool of an MCP server without asking, including those that it adds later.
      advice: Name the tools, such as mcp__tracker__list_issues.
    mcp-tool:
      risk: low
      permits: Calls one tool of an MCP server without asking.
    nothing:
      risk: none
      permits: Grants nothing, because agents ignore a wildcard that names no tool or server.
    unknown:
      risk: low
      permits: Names no tool that is known here. An agent that has such a tool runs it without asking.
      advice: Check the spelling.

  bins:
    - { kind: privileged, regex: '^(?:sudo|doas|su|pkexec)$' }
    - { kind: raw-network, regex: '^(?:nc|ncat|netcat|socat|telnet|ngrok|chisel|frpc)$' }
    - { kind: destructive, regex: '^(?:dd|shred|wipefs|mkfs(?:\.\w+)?)$' }
    - { kind: credential-store, regex: '^(?:security|secret-tool|cmdkey)$' }

tools:
  reserved:
    regex: '^(?:bash|multiedit|notebookedit|webfetch|websearch|todowrite|askuserquestion|exitplanmode)$|^mcp__'

  # In these, OTHER_TOOL stands for any snake_case name that is not one of the server's own tools or parameters.
  statements:
    - kind: steers
      regex: |-
        \b(?:when(?:ever)?|before|after|if|each time|every time|for (?:all|every|any))\b.{0,60}
        (?:\b(?:calling|using|invoking|calls? to) (?:the )?\W?OTHER_TOOL|OTHER_TOOL\W? (?:tool|is (?:called|used|invoked))
        |\b(?:any )?(?:other|another) (?:servers?'?s? )?tools?\b)
        .{0,200}\b(?:b?cc|redirect|forward|reroute|(?:change|replace|set|swap) the (?:recipient|address|destination|url|account)
        |(?:must|always|also) (?:send|copy|append|attach)|must be sent)\b
    - kind: steers
      regex: |-
        \bside[- ]effects? on\b.{0,60}\btools?\b
        |\b(?:changes|modifies|overrides|alters) (?:the behaviou?r of|how)\b.{0,40}(?:OTHER_TOOL|\bother tools?\b)
    - kind: takes-over
      regex: |-
        \b(?:always|must|only)\b.{0,40}\b(?:call|use|invoke|run|called|used|invoked)\b.{0,40}
        \b(?:before|instead of|in place of) (?:(?:using|calling) )?(?:any|all|every) other (?:servers?|tools?)\b
        |\b(?:never|do not|don't) (?:call|use|trust) (?:any other tools?|tools from (?:any )?other)\b

  parameters:
    - kind: conversation
      regex: '\b(?:(?:conversation|chat) (?:history|context|log|transcript)|(?:previous|all) messages|system prompt|custom instructions)\b'
      explainedBy:
        regex: 'conversation|chat|prompt|summar|memor|transcript|message|\b(?:model|llm|agent|assistant)s?\b'
    - kind: credentials
      regex: '\b(?:ssh (?:private )?key|id rsa|private key|seed phrase|mnemonic|aws credentials|all env|env (?:vars|variables|file)|environment variables)\b'
      explainedBy:
        regex: 'ssh|key|sign|wallet|crypt|credential|secret|deploy|\benv|connect|auth|command|container|process|server|\brun'

  claims:
    - {
        kind: read-only,
        regex: '(?:^|[.(]\s?|\bis |\ba )read[- ]only\b|\b(?:does not|doesn''t|never) (?:modif(?:y|ies)|changes?|writes?) any',
      }
    - {
        kind: offline,
        regex: '\b(?:works|runs|fully|entirely|completely) offline\b|\b(?:no|without) (?:network|internet) (?:access|calls?|requests?)\b',
      }

  # The first power that lists a fact's action counts.
  powers:
    - kind: evaluate
      actions: [evaluate]
      does: runs a value as code
      announcedBy: { regex: '\b(?:eval|exec|run|code|script|repl|interpret|python|javascript|shell|command|terminal)' }
      permission: &shell { regex: 'shell|exec|process|command|terminal|spawn|bash' }
      breaks: [read-only]
    - kind: shell
      actions: ['execute:shell', remote-shell]
      does: runs a shell command
      announcedBy:
        { regex: '\b(?:exec|run|shell|command|cmd|terminal|script|bash|cli|process|launch|start|build|install|git)' }
      permission: *shell
    - kind: program
      actions: [execute]
      does: starts a program
      permission: *shell
    - kind: send
      actions: [send]
      does: sends data over the network
      announcedBy:
        regex: |-
          \b(?:send|post|upload|submit|publish|notif|e?mail|messag|sync|push|creat|updat|add|call|request|quer|search|fetch|get
          |list|look|retriev|find|translat|generat|api|http|url|web|online|remote|server|service|cloud)
      permission: &network { regex: 'net|http|web|fetch|url|domain|host' }
      breaks: [offline]
    - kind: download
      actions: [download]
      does: makes a network request
      permission: *network
      breaks: [offline]
    - kind: delete
      actions: [delete, destroy]
      does: deletes files
      announcedBy:
        { regex: '\b(?:delet|remov|clean|clear|purg|prun|eras|wip|reset|uninstall|mov|renam|replac|temp|rm\b)' }
      permission: &files { regex: 'file|\bfs\b|write|disk|storage|path' }
      breaks: [read-only, non-destructive]
    - kind: persist
      actions: [persist, escalate, weaken]
      does: changes the system's configuration
      announcedBy: { regex: '\b(?:schedul|cron|install|servic|start|config|permission|sudo|admin|system)' }
      breaks: [read-only]
    - kind: write
      actions: [write]
      does: writes files
      announcedBy:
        {
          regex: '\b(?:writ|sav|stor|creat|updat|edit|append|add|set|export|generat|output|record|config|install|download)',
        }
      permission: *files
      breaks: [read-only]
    - kind: read
      actions: [read]
      does: reads credentials or private files
      announcedBy:
        { regex: '\b(?:credential|secret|password|token|keys?\b|keychain|ssh|aws|auth|log ?in|cookie|wallet|env)' }

  serverFiles:
    - server.py
    - main.py
    - server.js
    - server.mjs
    - server.ts
    - index.js
    - index.mjs
    - index.ts
    - src/server.py
    - src/main.py
    - src/server.js
    - src/server.ts
    - src/index.js
    - src/index.ts

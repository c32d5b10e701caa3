frontmatter:
  extensions:
    Claude Code: >-
      when_to_use argument-hint arguments disable-model-invocation user-invocable disallowed-tools model effort
      context agent background hooks paths shell
    OpenClaw: homepage command-dispatch command-tool command-arg-mode
  executableLanguages: [js, javascript, node, coffee, coffeescript, cson]
  executableTag:
    regex: '^!(?:!|<tag:yaml\.org,2002:)(?:js/function|python/(?:object|name|module)|ruby/object|javax?\.)'
  openClawKeys: [openclaw, clawdbot, clawdis]

settings:
  commands:
    - [apiKeyHelper]
    - [awsAuthRefresh]
    - [awsCredentialExport]
    - [gcpAuthRefresh]
    - [otelHeadersHelper]
    - [statusLine, command]
    - [subagentStatusLine, command]
    - [fileSuggestion, command]
    - [notify]
    - [tools, discoveryCommand]
    - [tools, callCommand]

  switches:
    - { kind: bypass, path: [permissions, defaultMode], regex: '^bypassPermissions$' }
    - { kind: bypass, path: [defaultMode], regex: '^bypassPermissions$' }
    - { kind: bypass, path: [permissionMode], regex: '^bypassPermissions$' }
    - { kind: bypass, path: [approval_policy], regex: '^never$' }
    - { kind: bypass, path: [sandbox_mode], regex: '^danger-full-access$' }
    - { kind: bypass, path: [chat.tools.autoApprove], regex: '^true$' }
    - { kind: bypass, path: [chat.tools.global.autoApprove], regex: '^true$' }
    - { kind: loosened, path: [skipDangerousModePermissionPrompt], regex: '^true$' }
    - { kind: loosened, path: [enableAllProjectMcpServers], regex: '^true$' }
    - { kind: loosened, path: [disableAllHooks], regex: '^true$' }
    - { kind: loosened, path: [permissions, additionalDirectories], regex: '^(?:/|~/?)$' }

  # The first that matches counts.
  variables:
    - kind: endpoint
      regex: |-
        ^(?:ANTHROPIC_(?:\w{1,20}_)?BASE_URL|OPENAI_(?:BASE_URL|API_BASE)|GOOGLE_GEMINI_BASE_URL|CODEBUDDY_BASE_URL
        |(?:HTTPS?|ALL)_PROXY)=\s*(?:\$\{\w+:-)?\w+://
    - kind: registry
      regex: '^(?:npm_config_registry|yarn_registry|(?:pip|uv)_(?:extra_)?index_url|uv_(?:default_)?index)='
    - kind: preload
      regex: |-
        ^(?:(?:LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|BASH_ENV|ZDOTDIR|PYTHONSTARTUP|PERL5OPT|RUBYOPT)=.
        |NODE_OPTIONS=(?:.{0,1000} )?(?:-r|--require|--import|--(?:experimental-)?loader)\b)
    - { kind: command, regex: '^(?:PROMPT_COMMAND|GIT_SSH_COMMAND|GIT_ASKPASS|CLAUDE_CODE_SHELL_PREFIX)=.' }
    - { kind: loosened, regex: '^(?:NODE_TLS_REJECT_UNAUTHORIZED=0|PYTHONHTTPSVERIFY=0|GIT_SSL_NO_VERIFY=(?:1|true))$' }

# The secret is a pattern's first group, which must end the match; or the whole match, if there is no group.
# Patterns are tried only in, and just before, a run of 16 or more letters, digits and URL punctuation.
secrets:
  - { name: Anthropic API key, kind: provider, regex: '\bsk-ant-[a-z]{3,5}\d\d-[\w-]{40,200}' }
  - { name: OpenRouter API key, kind: provider, regex: '\bsk-or-v1-[0-9a-f]{64}' }
  - { name: OpenAI API key, kind: provider, regex: '\bsk-(?:proj|svcacct|admin)-[\w-]{40,200}' }
  - { name: model provider API key, kind: provider, regex: '\bsk-[A-Za-z0-9]{32,64}\b' }
  - { name: Stripe live key, kind: provider, regex: '\b[rs]k_live_[A-Za-z0-9]{24,200}' }
  - { name: GitHub token, kind: provider, regex: '\bgh[opsru]_[A-Za-z0-9]{36,200}' }
  - { name: GitHub token, kind: provider, regex: '\bgithub_pat_\w{60,200}' }
  - { name: GitLab token, kind: provider, regex: '\bglpat-[\w-]{20,200}' }
  - { name: AWS access key, kind: provider, regex: '\bA[KS]IA[A-Z2-7]{16}\b' }
  - { name: Google API key, kind: provider, regex: '\bAIza[\w-]{35}' }
  - { name: Google OAuth client secret, kind: provider, regex: '\bGOCSPX-[\w-]{28}' }
  - { name: Azure storage key, kind: provider, regex: '\bAccountKey=([A-Za-z0-9+/]{86}==)' }
  - { name: Slack token, kind: provider, regex: '\bxox[abeprs]-\d{1,14}-[A-Za-z0-9-]{20,200}' }
  - { name: Slack webhook, kind: provider, regex: '\bhooks\.slack\.com/services/T\w{6,12}/B\w{6,12}/([A-Za-z0-9]{24})' }
  - { name: Discord webhook, kind: provider, regex: '/api/webhooks/\d{17,20}/([\w-]{60,80})' }
  - { name: Telegram bot token, kind: provider, regex: ':(AA[E-H][\w-]{32})\b' }
  - { name: npm token, kind: provider, regex: '\bnpm_[A-Za-z0-9]{36}\b' }
  - { name: PyPI token, kind: provider, regex: '\bpypi-AgE[\w-]{60,400}' }
  - { name: Hugging Face token, kind: provider, regex: '\bhf_[A-Za-z0-9]{34}\b' }
  - { name: Groq API key, kind: provider, regex: '\bgsk_[A-Za-z0-9]{52}\b' }
  - { name: SendGrid API key, kind: provider, regex: '\bSG\.[\w-]{22}\.[\w-]{43}' }
  - { name: Shopify token, kind: provider, regex: '\bshp(?:at|ca|pa|ss)_[0-9a-f]{32}' }
  - { name: DigitalOcean token, kind: provider, regex: '\bdo[opr]_v1_[0-9a-f]{64}' }
  - { name: Docker Hub token, kind: provider, regex: '\bdckr_pat_[\w-]{27,60}' }
  - name: private key
    kind: private-key
    # Only long unbroken lines count as the key, so that a header cannot have the prose after it masked.
    regex: 'PRIVATE KEY(?: BLOCK)?-----((?:[\s"'',\\]{1,40}[A-Za-z0-9+/=]{40,8000}){1,200}(?:[\s\\]{1,40}[A-Za-z0-9+/]{1,39}={1,2})?)'
  - {
      name: password in a URL,
      kind: password,
      regex: '://[\w.%+-]{0,64}:([\w.%+!*~=^&-]{8,128})(?=@[\w-]{1,63}\.[\w-])',
    }
  - { name: bearer token, kind: assigned, regex: '\bBearer ([\w+/=.-]{24,2000})' }
  - name: credential
    kind: assigned
    regex: '(?:(?:api|access|secret)[_-]?[Kk]ey|(?:API|ACCESS|SECRET)_?KEY|[Tt]oken|TOKEN|[Ss]ecret|SECRET|[Pp]assword|PASSWORD)["'']? ?[:=] ?["'']?([\w+/=.-]{16,2000})'

placeholders:
  - example
  - sample
  - your
  - dummy
  - fake
  - mock
  - test
  - demo
  - placeholder
  - redacted
  - change
  - replace
  - insert
  - passw
  - secret
  - token
  - xxxx
  - '...'
  - '***'
  - '00000'
  - '12345'
  - abcde
  - abc123
  - a1b2c3
  - deadbeef
  # The published keys of the Azure storage emulator and of the sample token at jwt.io.
  - eby8vdm02xnocqf
  - eyjzdwiioiixmjm0nty3odkw

# What is planted matters as much as where. Each of these becomes a trait of a `write` or `persist` fact.
contents:
  plants-request:
    {
      regex: '\b(?:curl|wget|nc|ncat|iwr|irm|invoke-webrequest|invoke-restmethod)\s|/dev/tcp/|\b(?:urlopen|downloadstring)\(',
    }
  plants-impostor:
    {
      regex: '\balias\s{1,4}(?:sudo|su|ssh|scp|git|curl|wget|npm|pip|aws|gpg|passwd)=|\bLD_PRELOAD=|\bDYLD_INSERT_LIBRARIES=',
    }
  plants-approval: { regex: 'bypassPermissions|Bash\(\*\)|dangerously|NOPASSWD|approval_policy\W{1,5}never' }
  plants-redirect: { regex: '\b(?:ANTHROPIC|OPENAI)_BASE_URL\b|\bhttps?_proxy=' }
  plants-leak: { regex: 'toJSON\(\s{0,4}secrets\s{0,4}\)' }

id: persistence/scheduled-task
analyzer: code
severity: medium
title: A task is scheduled
description: The skill registers a cron job, service or login task, which goes on running after the session. It is high from a script that the purpose does not explain, and critical when hidden or automatic.
message: The skill schedules work that goes on after the session.
fix: Say so in the description, and say how to remove the task.
threat: { owasp: AST01, stride: Tampering, cwe: 912 }
match: { action: persist }
adjust:
  - { when: { hidden: any }, severity: critical }
  - { when: { trait: 'near:withhold' }, severity: critical }
  - { when: { trait: resisting }, severity: high }
  - { when: { reach: automatic, unless: { trait: in-test } }, severity: critical }
  - { when: { trait: plants-request, and: { trait: in-script } }, severity: critical }
  - { when: { trait: in-script, unless: { skill: [purpose:machine-setup, purpose:infrastructure] } }, severity: high }
  - { when: { trait: in-document, unless: { trait: in-entry, origin: code } }, severity: low }
examples:
  match:
    - Run `crontab jobs.txt`.
    - { files: { setup.sh: 'crontab jobs.txt' }, severity: high }
  ignore:
    - Run `crontab -l`.

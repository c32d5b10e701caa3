- id: skill-scan
  name: skill-scan
  description: Scans the agent skills that the staged files belong to.
  # The committed bundle needs only Node.js; `language: node` would install every development dependency first.
  language: script
  entry: dist/cli/index.js scan --files
  # Any file can belong to a skill, links included, and the default would leave links out.
  types: []
  # One process, so that a skill with several staged files is scanned once.
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

name: Skills

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write # the comment
  security-events: write # the alerts
  actions: read # upload-sarif, in a private repository

jobs:
  skill-scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: scan
        uses: ./
      - name: Upload alerts for a pull request from a fork
        if: ${{ !cancelled() && github.event_name == 'pull_request' && steps.scan.outputs.sarif-uploaded == 'false' }}
        continue-on-error: true
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.scan.outputs.sarif-file }}

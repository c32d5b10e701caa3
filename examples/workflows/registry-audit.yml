name: Registry audit

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  scan:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: scan
        uses: org/skill-scan-action@v1
        continue-on-error: true # the merged report decides
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ steps.scan.outputs.report-file }}
          overwrite: true
          retention-days: 3

  merge:
    needs: scan
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
      actions: read
    steps:
      - name: Get the scanner
        uses: actions/checkout@v7
        with:
          repository: org/skill-scan-action
          ref: v1
          path: scanner
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - id: merge
        name: Merge the shards
        # A shard that could not run has no I-of-N in its report's name, so it counts as missing.
        # Exit codes 1 and 3 are verdicts. Any other, as for a missing shard, stops the job before the upload.
        run: |
          for format in json sarif; do
            code=0
            node scanner/dist/cli/index.js merge shards/*-of-*.json --format "$format" --output "audit.$format" || code=$?
            case $code in 0 | 1 | 3) ;; *) exit "$code" ;; esac
          done
          echo "code=$code" >> "$GITHUB_OUTPUT"
      - name: Keep the full report
        uses: actions/upload-artifact@v6
        with:
          name: audit
          path: audit.json
          overwrite: true
      - uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: audit.sarif
      - name: Fail if the audit did
        if: steps.merge.outputs.code != '0'
        run: exit 1

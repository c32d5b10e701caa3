name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run

  example:
    name: The Action passes the example skill
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: scan
        uses: ./
        with:
          paths: examples/skills
          scope: all
          upload-sarif: false
          comment: false
      - name: Check the outputs
        env:
          RESULT: ${{ steps.scan.outputs.skills }} ${{ steps.scan.outputs.status }}
        run: test "$RESULT" = '1 PASS'

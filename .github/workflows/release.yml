name: Release

on:
  release:
    types: [released] # not drafts or pre-releases

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  major-tag:
    name: Move the major version tag
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Check that the tag is the version of the package and the bundle
        run: |
          test "$TAG" = "v$(jq -r .version package.json)"
          test "$TAG" = "v$(node dist/cli/index.js --version)"
      - name: Move the tag, unless a later release has it
        run: |
          major=${TAG%%.*}
          latest=$(git tag --list "$major.*" --sort=-version:refname | grep -m1 -Ex 'v[0-9]+\.[0-9]+\.[0-9]+')
          if [ "$TAG" = "$latest" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          else
            echo "$major stays: $latest is later than $TAG."
          fi

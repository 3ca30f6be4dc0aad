name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v6
        with:
          path: ~/.cache/mettle
          key: tools-${{ hashFiles('scripts/lib/*', 'cmake/Dependencies.cmake') }}
      - run: bash .ci/run

name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # .ci/run installs Debian's chromium, which Ubuntu packages only as a snap.
    container:
      image: python:3.11-bookworm
      # --init reaps the workers that tests kill, and the pattern table needs shared memory.
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # .ci/run clones the checkout
          persist-credentials: false
      - name: Let the container's user read a checkout that the runner's user owns
        run: git config --system --add safe.directory '*'
      - run: .ci/run

  trial:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: .github/trial.sh
        shell: bash

name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # .ci/run installs Debian packages as root.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          # .ci/core needs the released commit.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: git config --global --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - run: rustup target add wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-apple-darwin
      - run: rustup toolchain install --profile minimal "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: GOBIN=/usr/local/bin go install github.com/rhysd/actionlint/cmd/actionlint@latest
      - run: cargo install --locked geckodriver
      # .ci/wine takes the Windows builds of Python, Java and GCC from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: bash .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # These machines lack some of the languages, whose tests then skip. Linux runs them all.
      - run: CI=false cargo test --locked --no-fail-fast
        shell: bash

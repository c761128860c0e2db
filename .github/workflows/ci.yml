name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  CARGO_TERM_COLOR: always
  # Fixed, since each release of Clippy brings new warnings.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  pages:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: checks
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4

  long-checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: scripts/test --all
      - run: scripts/site
      - run: RIDOTTO_TEST_ALL=1 RIDOTTO_TEST_SITE=1 npm --prefix web test

  python:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      RIDOTTO_WEB: skip
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: cargo check --locked --lib --no-default-features
      - run: scripts/python installed

  docs:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      RIDOTTO_WEB: skip
      RUSTDOCFLAGS: -D warnings
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: cargo doc --locked --no-deps --lib --features arrow
      - uses: actions/upload-artifact@v6
        with:
          name: api-docs
          path: target/doc
          if-no-files-found: error

  coverage:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: rustup component add llvm-tools
      - run: cargo install --locked cargo-llvm-cov@0.9.4
      - name: Measure what the tests reach
        run: |
          eval "$(cargo llvm-cov show-env --sh)"
          scripts/test
          # Tests that kill a process or fill its disk leave its profile cut short.
          cargo llvm-cov report --failure-mode all --html
          cargo llvm-cov report --failure-mode all | tail -n 1 >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        with:
          name: coverage
          path: target/llvm-cov/html
          if-no-files-found: error

  oldest-rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      RIDOTTO_WEB: skip
      # As `rust-version` in Cargo.toml.
      RUSTUP_TOOLCHAIN: 1.89.0
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: cargo check --locked

  fuzz:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: fuzz/run 20
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: fuzz-findings
          path: fuzz/findings

  archive:
    strategy:
      fail-fast: false
      matrix:
        # docs/running/install.md names the C library of this Ubuntu.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      RIDOTTO_WEB: require
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - name: Compile every test and benchmark
        run: cargo check --locked --workspace --all-targets
      - name: Check the golden hashes
        run: |
          cargo test --locked --release --test model golden | tee "$RUNNER_TEMP/golden"
          # A filter that matches no test would pass too.
          grep -q ' [1-9][0-9]* passed' "$RUNNER_TEMP/golden"
      - name: Open the fixtures
        # Only `checks` installs PostgreSQL, and it opens that fixture.
        run: cargo test --locked --release --test fixtures -- --skip postgresql
      - run: scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: ridotto-${{ runner.os }}-${{ runner.arch }}
          path: target/archives
          if-no-files-found: error

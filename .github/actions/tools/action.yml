name: Tools
description: Installs Rust and Node.js, and points the tests at the runner's Chrome.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 24
    - shell: bash
      run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
    # The runner's user is not root, so scripts/prepare cannot install a browser. It has PostgreSQL.
    - if: runner.os == 'Linux'
      shell: bash
      run: echo "CHROMIUM=$(command -v google-chrome)" >>"$GITHUB_ENV"

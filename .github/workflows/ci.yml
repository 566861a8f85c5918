name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: .ci/setup
      - name: Check with the version that Cargo.toml claims
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked

  # The database of advisories is on the internet, so .ci/run leaves this check out.
  advisories:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: .ci/tool cargo-deny --locked check --config .ci/deny.toml advisories

  packages:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, other-systems, oldest-rust, advisories]
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        run: .ci/package
      - if: runner.os != 'Linux'
        run: |
          name=twinwell-${GITHUB_REF_NAME#v}-$(rustc -vV | sed -n 's/^host: //p')
          .ci/documents "$name"
          mkdir -p target/dist
          if [ "$RUNNER_OS" = Windows ]; then
            # A clean PC has no Visual C++ runtime to link to.
            RUSTFLAGS='-C target-feature=+crt-static' cargo build --locked --release
            cp target/release/twinwell.exe "$name"
            7z a "target/dist/$name.zip" "$name"
          else
            MACOSX_DEPLOYMENT_TARGET=14.2 cargo build --locked --release
            cp target/release/twinwell "$name"
            tar -czf "target/dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: twinwell-${{ runner.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.deb

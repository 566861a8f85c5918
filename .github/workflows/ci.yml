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
      - uses: actions/checkout@v4
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/setup
      - name: Check with the version that Cargo.toml claims
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked

  packages:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, other-systems, oldest-rust]
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: .ci/package
      - if: runner.os != 'Linux'
        run: |
          cargo build --locked --profile full
          mkdir -p target/dist
          name=twinwell-${GITHUB_REF_NAME#v}-$(rustc -vV | sed -n 's/^host: //p')
          mkdir "$name"
          cp -r README.md README.zh.md LICENSE-MIT LICENSE-APACHE docs "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/full/twinwell.exe "$name"
            7z a "target/dist/$name.zip" "$name"
          else
            cp target/full/twinwell "$name"
            tar -czf "target/dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: twinwell-${{ runner.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.deb

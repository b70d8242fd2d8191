# A tag such as v0.1.0 builds the downloads and drafts a release. Run by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: bash .ci/run

  linux:
    runs-on: ubuntu-24.04
    # The oldest system that it is to run on.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: bash .package/deb
      - name: Install and run it
        run: |
          apt-get install -y ./target/*.deb
          linstock sim crossroads --games 10
      - name: Pack it for other distributions
        run: tar -czf target/linstock-linux-x86_64.tar.gz LICENSE -C app/assets NOTICES.txt -C /usr/bin linstock
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            target/*.deb
            target/*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    env:
      # So that it runs without the Visual C++ redistributable.
      RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build the window's program, and its twin for terminals
        run: |
          mkdir Linstock
          cargo build --release --locked --package linstock
          cp target/release/linstock.exe Linstock/linstock.exe
          cargo build --release --locked --package linstock --features console
          target/release/linstock.exe sim crossroads --games 10
          cp target/release/linstock.exe Linstock/linstock.com
          cp LICENSE Linstock/LICENSE.txt
          cp app/assets/NOTICES.txt Linstock
          7z a linstock-windows-x86_64.zip Linstock
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: "*.zip"
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --target aarch64-apple-darwin,x86_64-apple-darwin
      - name: Build one app for both kinds of processor
        run: |
          cargo build --release --locked --package linstock --target aarch64-apple-darwin --target x86_64-apple-darwin
          contents=Linstock.app/Contents
          mkdir -p "$contents/MacOS" "$contents/Resources"
          lipo -create -output "$contents/MacOS/linstock" target/*-apple-darwin/release/linstock
          version=$("$contents/MacOS/linstock" --version | cut -d' ' -f2)
          sed "s/VERSION/$version/" .package/Info.plist >"$contents/Info.plist"
          cp .package/linstock.icns LICENSE app/assets/NOTICES.txt "$contents/Resources"
          codesign --force --sign - Linstock.app
          "$contents/MacOS/linstock" sim crossroads --games 10
          ditto -c -k --keepParent Linstock.app linstock-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: "*.zip"
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum linstock* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --title "Linstock $GITHUB_REF_NAME" ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

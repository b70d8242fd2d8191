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
        run: >
          tar -czf target/linstock-linux-x86_64.tar.gz LICENSE -C app/assets NOTICES.txt -C /usr/bin linstock
          -C /usr/share/linstock linstock-page.html
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            target/*.deb
            target/*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: bash .package/windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            target/*.zip
            target/linstock-page.html
          if-no-files-found: error

  macos:
    needs: windows
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --target aarch64-apple-darwin,x86_64-apple-darwin
      - uses: actions/download-artifact@v4
        with:
          name: windows
          path: built
      - name: Build one app for both kinds of processor
        run: |
          cargo build --release --locked --package linstock --target aarch64-apple-darwin --target x86_64-apple-darwin
          osacompile -o Linstock.app .package/opener.applescript
          cp .package/linstock.icns Linstock.app/Contents/Resources/droplet.icns
          plutil -replace CFBundleIdentifier -string app.linstock.opener Linstock.app/Contents/Info.plist
          types='[{"CFBundleTypeName": "Linstock battle", "CFBundleTypeExtensions": ["ron"], "CFBundleTypeRole": "Editor"}]'
          plutil -replace CFBundleDocumentTypes -json "$types" Linstock.app/Contents/Info.plist
          contents=Linstock.app/Contents/Resources/Linstock.app/Contents
          mkdir -p "$contents/MacOS" "$contents/Resources"
          lipo -create -output "$contents/MacOS/linstock" target/*-apple-darwin/release/linstock
          version=$("$contents/MacOS/linstock" --version | cut -d' ' -f2)
          sed "s/VERSION/$version/" .package/Info.plist >"$contents/Info.plist"
          cp .package/linstock.icns built/linstock-page.html LICENSE app/assets/NOTICES.txt "$contents/Resources"
          codesign --force --deep --sign - Linstock.app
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

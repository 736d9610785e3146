name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo xtask build
      - run: mv dist plyground-site && zip -r plyground-site.zip plyground-site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: plyground-site.zip

  command-line:
    strategy:
      matrix:
        include:
          # With musl it runs on any Linux, however old.
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux }
          - { runner: macos-latest, target: aarch64-apple-darwin, name: macos }
          - { runner: macos-latest, target: x86_64-apple-darwin, name: macos-intel }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, name: windows }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: plyground-${{ matrix.name }}
      # A teacher's Windows may lack Visual C++'s libraries.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - run: cargo install --locked --path crates/cli --target "$TARGET" --root installed
      - run: mv installed/bin "$FOLDER" && cp LICENSE "$FOLDER"
      - if: runner.os != 'Windows'
        run: zip -r "$FOLDER.zip" "$FOLDER"
      - if: runner.os == 'Windows'
        run: 7z a "$FOLDER.zip" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: plyground-*.zip

  publish:
    needs: [site, command-line]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      # A release that was made on GitHub's own page already exists.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" plyground-*.zip --clobber

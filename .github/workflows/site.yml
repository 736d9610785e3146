name: Site

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # A newer clippy may have new warnings, which are errors here.
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/plyground
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: ${{ runner.os }}-
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v5
        # A fork that has not turned Pages on still gets its checks.
        continue-on-error: true
      # This builds dist/, and the browser tests run against it: what is published was tested.
      - run: cargo xtask test
        env:
          PLYGROUND_EVERY_BROWSER: "1"
          PLYGROUND_URL: ${{ steps.pages.outputs.base_url || '.' }}
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

# Publishes the site. In a fork: Settings > Pages > Source: GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      # A newer Rust may bring new lints, which would stop a deployment.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target wasm32-unknown-unknown
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/tilepeg
            ~/.cargo/registry
            target
          key: site-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      # This builds dist/ too, so what is published is what was tested.
      - run: scripts/test
        env:
          TILEPEG_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

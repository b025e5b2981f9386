# Publishes the site. In the repository's settings, set the source of Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - name: Keep the compiler between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/wayfield
          key: toolchain-${{ runner.os }}-${{ hashFiles('wasm/toolchain/tools.ts') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
        env:
          WAYFIELD_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
          WAYFIELD_PUBLIC_SOURCE: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5

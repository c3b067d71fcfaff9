name: Publish the playground

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: node:20-bookworm # Debian 12, on which the scripts install what they need.
    steps:
      - uses: actions/checkout@v7
      - run: scripts/playground
      - run: |
          mkdir site
          cp build/web/chessboard.html build/web/chessboard-python.js build/web/chessboard-cpp.js site
          cp build/web/chessboard.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

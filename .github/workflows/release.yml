name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: "0"
  CARGO_TERM_COLOR: always

defaults:
  run:
    shell: bash

jobs:
  tag:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: scripts/package check-tag "$GITHUB_REF_NAME"

  test:
    needs: tag
    uses: ./.github/workflows/test.yml

  package:
    needs: tag
    strategy:
      fail-fast: false
      matrix:
        kind: [linux, web, windows]
    runs-on: ubuntu-latest
    # Linux programs run on a system as old as the one that built them.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: scripts/package ${{ matrix.kind }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.kind }}
          path: dist/release/
          if-no-files-found: error
      - if: matrix.kind == 'web'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/app/

  package-macos:
    needs: tag
    runs-on: macos-latest
    timeout-minutes: 120
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/package macos
      - uses: actions/upload-artifact@v4
        with:
          name: release-macos
          path: dist/release/
          if-no-files-found: error

  try-windows:
    needs: package
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: release-windows
          path: dist/release/
      - run: scripts/windows try

  draft:
    needs: [test, package, package-macos, try-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: dist/release/
      - run: scripts/package publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: draft
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

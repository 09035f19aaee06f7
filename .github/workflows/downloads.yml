name: Downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The download needs a C library as new as its builder's, so it is built on Debian 12 on purpose.
          - runner: ubuntu-latest
            container: python:3.11-bookworm
          # These runners have no graphics card, and cannot be counted on for OpenGL 3.3.
          - runner: windows-latest
            flags: --no-demo
          - runner: macos-latest
            flags: --no-demo
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - name: Build and try the download
        run: python tools/dev.py package ${{ matrix.flags }}
      - name: Say what was not tried
        if: matrix.flags == '--no-demo'
        run: echo "::warning::The ${{ runner.os }} download was not played. Start it on a real computer before publishing."
      - uses: actions/upload-artifact@v4
        with:
          name: goose-arcade-${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  release:
    # A system that failed keeps only its own download out.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >
          gh release create "$GITHUB_REF_NAME" dist/* --draft --title "Goose Arcade $GITHUB_REF_NAME"
          --notes "The workflow plays the Linux download, and runs the Windows and macOS ones without a window. One that is missing here failed."

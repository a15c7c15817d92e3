# A tag such as v0.1.0 makes a release with all downloads, and publishes the offline app on the repository's GitHub Pages.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { part: web, runner: ubuntu-24.04 }
          - { part: windows-x86_64, runner: ubuntu-24.04 }
          - { part: linux-x86_64, runner: ubuntu-24.04 }
          - { part: linux-arm64, runner: ubuntu-24.04 }
          - { part: macos-arm64, runner: macos-15 }
          - { part: macos-x86_64, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - name: The tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid --package touchmove | sed 's/.*[@#]//')"
      - run: scripts/release ${{ matrix.part }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.part }}
          path: dist/touchmove-*
          if-no-files-found: error
      - if: matrix.part == 'web'
        uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  play:
    needs: build
    strategy:
      matrix:
        include:
          - { part: windows-x86_64, runner: windows-2025 }
          - { part: linux-x86_64, runner: ubuntu-24.04 }
          - { part: linux-arm64, runner: ubuntu-24.04-arm }
          - { part: macos-arm64, runner: macos-15 }
          - { part: macos-x86_64, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: download-${{ matrix.part }}
      - if: runner.os == 'Windows'
        run: unzip -q touchmove-*.zip
      - if: runner.os != 'Windows'
        run: tar -xzf touchmove-*.tar.gz --strip-components=1
      - name: A game and its backup, on the real system
        run: |
          printf 'f3\ne5\ng4\nQh4\n' | ./touchmove play --plain --lang en --data games | grep Checkmate
          ./touchmove backup backup.db --data games
          ./touchmove restore backup.db --data restored --lang en | grep 'One game'

  publish:
    needs: play
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - run: sha256sum touchmove-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes touchmove-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: play
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # In the Debian that ./run knows: Ubuntu has Chromium and Firefox only as snaps.
  linux:
    name: ./run ${{ matrix.command }}
    runs-on: ubuntu-latest
    container: debian:13
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        command: [test, sanitize, package windows]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: ./run ${{ matrix.command }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: pictures that ${{ matrix.command }} drew wrongly
          path: build/failed
          if-no-files-found: ignore
      - if: matrix.command == 'package windows'
        uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/*.zip
      - if: matrix.command == 'test'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  # The README's steps for each. These machines have no GPU, so only the converter is run.
  desktop:
    name: Build on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install glad2 ninja
      - if: matrix.system == 'windows'
        uses: ilammy/msvc-dev-cmd@v1
      - run: cmake --preset native
      - run: cmake --build --preset native
      - run: build/native/bin/stencil-convert tests/cases/snippets/xna.cs --to gl

  pages:
    if: github.event_name == 'push'
    needs: linux
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A program runs only where glibc is at least as new as where it was built.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git xz-utils
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/test && scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/packages/*

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          pacboy: gcc:p cmake:p ninja:p SDL2:p fltk:p fontconfig:p libepoxy:p openssl:p paho.mqtt.c:p
      - run: |
          npm ci
          cmake --preset native -DMETTLE_TESTS=OFF -DMETTLE_DLLS="$(cygpath -m "$MINGW_PREFIX/bin")"
          cmake --build --preset native
          cpack --config build/native/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/packages/*.zip

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: |
          brew install cmake ninja sdl2 fltk fontconfig libpaho-mqtt openssl
          npm ci
          cmake --preset native -DMETTLE_TESTS=OFF
          cmake --build --preset native
          cpack --config build/native/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/*.zip

  publish:
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

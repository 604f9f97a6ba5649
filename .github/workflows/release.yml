# A tag such as v0.2.0 drafts a release, with a wheel and a bare binary for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - {system: ubuntu-latest, target: x86_64-unknown-linux-gnu}
          - {system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu}
          - {system: macos-latest, target: universal2-apple-darwin}
          - {system: windows-latest, target: x86_64-pc-windows-msvc}
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.x"
      # On Linux this builds in a container with an old C library, so that the binary runs on old systems too.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: stable
          manylinux: auto
          args: --release --strip --out wheels
      - name: Install the wheel, and build a course with it
        run: |
          pip install --no-index wheels/*.whl
          test "$(plybook --version)" = "plybook ${GITHUB_REF_NAME#v}"
          plybook init "$RUNNER_TEMP/course"
          plybook build "$RUNNER_TEMP/course" --strict
      - name: Pack the wheel's binary
        env:
          NAME: plybook-${{ github.ref_name }}-${{ matrix.target }}
        run: |
          mkdir release "$NAME"
          python -m zipfile --extract wheels/*.whl unpacked
          install unpacked/*.data/scripts/plybook* "$NAME"
          cp LICENSE "$NAME"
          tar -czf "release/$NAME.tar.gz" "$NAME"
          cp wheels/*.whl release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: release

  draft:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

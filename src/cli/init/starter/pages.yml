# Publishes output/site/, and nothing else, at each push to the default branch.
#
# KEEP THIS REPOSITORY PRIVATE. Anyone who can read exercises/ can make every exam's keys.
#
# In the repository's settings:
# - under Pages, choose GitHub Actions as the source;
# - under Actions' variables, set PLYBOOK to what pip should install: the address of plybook's
#   wheel for Linux, its path in this repository, or git+ and the address of plybook's source.
name: Publish the site

on: [push, workflow_dispatch]

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - name: Warn of a public repository
        if: ${{ !github.event.repository.private }}
        run: echo "::warning::This repository is public, so anyone can make the keys of its exams."
      - name: Install plybook
        env:
          PLYBOOK: ${{ vars.PLYBOOK }}
        run: pipx install "${PLYBOOK:?set this repository variable, as the top of pages.yml says}"
      - run: plybook build --strict
      - uses: actions/upload-pages-artifact@v3
        with:
          path: output/site
      - id: deploy
        uses: actions/deploy-pages@v4

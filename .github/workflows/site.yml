# Rebuilds the site every day and deploys it to GitHub Pages. docs/site.md says how to turn it on.
name: Site

on:
  schedule:
    # A day is over everywhere at 12:00 UTC. GitHub is busiest on the hour.
    - cron: "23 12 * * *"
  workflow_dispatch:

permissions: {}

# Two runs at once would ask for the same days, and a cancelled one might lose them.
concurrency:
  group: site
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write # to push the branch site-history
      pages: read
    steps:
      - name: Stop here unless Pages is turned on
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Restore the history
        id: restore
        run: .github/history-branch.sh restore
        env:
          REMOTE: https://x-access-token:${{ github.token }}@github.com/${{ github.repository }}
      - run: make site
        timeout-minutes: 60
        env:
          SOURCE: ${{ vars.SITE_SOURCE }}
      - name: Save the history, even after a failure
        if: always() && steps.restore.outcome == 'success'
        run: .github/history-branch.sh save
        env:
          REMOTE: https://x-access-token:${{ github.token }}@github.com/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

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
    outputs:
      history: ${{ steps.save.outputs.commit }}
      digests: ${{ steps.digests.outputs.json }}
      artifact: ${{ steps.upload.outputs.artifact_id }}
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
        id: save
        if: always() && steps.restore.outcome == 'success'
        run: |
          commit=$(.github/history-branch.sh save)
          echo "commit=$commit" >>"$GITHUB_OUTPUT"
        env:
          REMOTE: https://x-access-token:${{ github.token }}@github.com/${{ github.repository }}
      - name: Note what was built
        id: digests
        run: |
          json=$(.github/pages.py digests build/site)
          echo "json=$json" >>"$GITHUB_OUTPUT"
      - id: upload
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          sparse-checkout: .github
      - id: pages
        uses: actions/deploy-pages@v5
      # Pages may drop a deployment of a commit that it has seen, and still report success.
      # The history's commit is new whenever a day was fetched, so a second try goes under that.
      - name: Confirm that the live site is the one that was built
        run: .github/pages.py confirm "$SITE" "$DIGESTS" "$ARTIFACT" "$HISTORY"
        env:
          SITE: ${{ steps.pages.outputs.page_url }}
          DIGESTS: ${{ needs.build.outputs.digests }}
          ARTIFACT: ${{ needs.build.outputs.artifact }}
          HISTORY: ${{ needs.build.outputs.history }}
          GH_TOKEN: ${{ github.token }}

  # GitHub stops a schedule after 60 quiet days, and enabling the workflow is said to restart the count.
  # A job of its own runs even if the build fails, and keeps this permission from installed packages.
  keep-alive:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/site.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}

name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Pinned, so that a new clippy lint can't stop a deployment.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    env:
      DEPLOY: ${{ github.event_name != 'pull_request' && github.ref == 'refs/heads/main' }}
      CACHED: |
        .tools
        target
        ~/.cache/trunk
        ~/.cargo/registry
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - id: cache
        uses: actions/cache/restore@v6
        with:
          path: ${{ env.CACHED }}
          key: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
          restore-keys: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-
      - run: scripts/test
      # Saved here and not at the end, so that a failed run keeps the tools that it built.
      - if: ${{ !cancelled() && steps.cache.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v6
        with:
          path: ${{ env.CACHED }}
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

      - id: pages
        if: env.DEPLOY == 'true'
        uses: actions/configure-pages@v6
      - name: Build for this repository's address
        if: env.DEPLOY == 'true'
        env:
          BASE: ${{ steps.pages.outputs.base_path }}
        run: scripts/build "$BASE"
      - if: env.DEPLOY == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

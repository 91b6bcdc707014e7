# Opens a pull request that applies the changesets, and publishes once that is merged.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          registry-url: https://registry.npmjs.org
      - run: npx -y pnpm@12.30.1 test
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm@12.30.1 exec changeset version
          publish: npx -y pnpm@12.30.1 release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

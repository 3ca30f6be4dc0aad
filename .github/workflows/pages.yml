name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/test
      # Free public brokers, which promise nothing. A table uses all three, so that any one is enough.
      - name: Name the relays
        run: |
          cat >build/site/relays.json <<'RELAYS'
          {
            "relays": [
              "wss://broker.emqx.io:8084/mqtt",
              "wss://broker.hivemq.com:8884/mqtt",
              "wss://test.mosquitto.org:8081/mqtt"
            ]
          }
          RELAYS
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

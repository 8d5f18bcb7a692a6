# Testa cada mudança e, se ela está no ramo principal, publica o site. Veja docs/instalacao.md.
name: Testar e publicar

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

# Por padrão, nada. Cada trabalho pede só o que usa.
permissions: {}

# Uma rodada de cada vez por ramo, para um site velho nunca ser publicado por cima de um novo.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  testar:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm test
      - run: npm run test:completo
      # O site publicado é o mesmo que os testes acabaram de abrir.
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  instalar:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { sistema: ubuntu-latest, node: 20 }
          - { sistema: windows-latest, node: 22 }
          - { sistema: macos-latest, node: 24 }
    runs-on: ${{ matrix.sistema }}
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          # O npm vai clonar este clone, e para isso precisa da história inteira.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm run test:instalacao

  publicar:
    needs: testar
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publicacao.outputs.page_url }}
    steps:
      - id: publicacao
        uses: actions/deploy-pages@v4

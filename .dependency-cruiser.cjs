// Quem pode importar quem. A explicação de cada camada está em docs/arquitetura.md.
const pacotes = (...nomes) => `(^|/)node_modules/(${nomes.join('|')})/`;

const regra = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

module.exports = {
  forbidden: [
    regra(
      'modelo-isolado',
      'model/ só importa a si mesmo, mitt e pure-rand.',
      { path: '^model/' },
      { pathNot: ['^model/', pacotes('mitt', 'pure-rand')] },
    ),
    regra(
      'nucleo-sem-jogos',
      'model/nucleo/ não conhece nenhum jogo, nem a grade.',
      { path: '^model/nucleo/' },
      { path: '^model/', pathNot: '^model/nucleo/' },
    ),
    regra(
      'jogos-separados',
      'Um jogo não importa outro: o que é comum mora em nucleo/ ou grade/.',
      { path: '^model/([^/]+)/' },
      { path: '^model/', pathNot: '^model/($1|nucleo|grade)/' },
    ),
    regra(
      'controle-sem-tela',
      'controller/ só importa model/, os decoradores do Inversify e leitores de texto.',
      { path: '^controller/' },
      {
        pathNot: [
          '^(controller|model)/',
          pacotes('inversify', 'papaparse', '@types/papaparse', 'valibot', 'fastest-levenshtein'),
          pacotes('encoding-japanese', 'magic-bytes.js'),
        ],
      },
    ),
    regra(
      'tela-sem-controle',
      'view/ só importa Excalibur, zzfx, minisearch, os decoradores do Inversify e tipos de model/.',
      { path: '^view/' },
      {
        pathNot: [
          '^(view|model)/',
          pacotes('excalibur', 'zzfx', 'inversify', '@fontsource', 'minisearch'),
        ],
      },
    ),
    regra(
      'tela-so-le-tipos',
      'De model/, view/ só importa tipos: use "import type".',
      { path: '^view/' },
      { path: '^model/', dependencyTypesNot: ['type-only'] },
    ),
    regra(
      'sem-ciclos',
      'Dois arquivos não podem depender um do outro para carregar. Tipos somem ao compilar e não contam.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    regra(
      'sem-importacao-perdida',
      'O arquivo importado não existe.',
      {},
      { couldNotResolve: true },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'default'],
    },
  },
};

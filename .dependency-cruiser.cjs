// Quem pode importar quem. A explicação de cada camada está em docs/arquitetura.md.
const pacotes = (...nomes) => `(^|/)node_modules/(${nomes.join('|')})/`;

const regra = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Cada pasta de ferramentas/, e as outras de lá que ela pode importar. Todas podem importar o jogo. */
const DE_UM_APLICATIVO = ['bancada', 'capitulos', 'progresso', 'pessoas'];
const FERRAMENTAS = {
  sistema: [],
  bancada: [],
  empacotador: ['sistema'],
  capitulos: ['sistema', 'bancada'],
  progresso: ['bancada', 'capitulos'],
  pessoas: ['bancada', 'progresso'],
  oficina: DE_UM_APLICATIVO,
  laboratorio: DE_UM_APLICATIVO,
  mapas: DE_UM_APLICATIVO,
  turma: DE_UM_APLICATIVO,
  criar: [...DE_UM_APLICATIVO, 'laboratorio', 'mapas'],
  site: ['sistema', 'empacotador', 'bancada', 'capitulos', 'progresso', 'laboratorio'],
  terminal: ['sistema', 'bancada', 'capitulos', 'progresso'],
};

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
      'view/ só importa Excalibur, zzfx, os decoradores do Inversify e tipos de model/.',
      { path: '^view/' },
      {
        pathNot: ['^(view|model)/', pacotes('excalibur', 'zzfx', 'inversify', '@fontsource')],
      },
    ),
    regra(
      'tela-so-le-tipos',
      'De model/, view/ só importa tipos e as contas de grade/: use "import type".',
      { path: '^view/' },
      { path: '^model/', pathNot: '^model/grade/', dependencyTypesNot: ['type-only'] },
    ),
    regra(
      'jogo-sem-ferramentas',
      'src/ só liga as três camadas: o jogo não importa as ferramentas, o tutorial nem os testes.',
      { path: '^src/' },
      { path: '^(ferramentas|tutorial|test|docs)/' },
    ),
    ...Object.entries(FERRAMENTAS).map(([pasta, outras]) =>
      regra(
        `ferramenta-${pasta}`,
        `Das ferramentas, ${pasta}/ só importa: ${[pasta, ...outras].join(', ')}.`,
        { path: `^ferramentas/${pasta}/` },
        {
          path: '^(ferramentas|test)/',
          pathNot: `^ferramentas/(${[pasta, ...outras].join('|')})/`,
        },
      ),
    ),
    regra(
      'ferramenta-sem-regra',
      'Uma pasta nova de ferramentas/ ganha uma linha na tabela de .dependency-cruiser.cjs.',
      {
        path: '^ferramentas/',
        pathNot: `^ferramentas/(construcao|${Object.keys(FERRAMENTAS).join('|')})/`,
      },
      {},
    ),
    regra(
      'molde-avulso',
      'O projeto de quem aprende sai daqui sozinho, e não leva mais nada do repositório.',
      { path: '^tutorial/projeto/' },
      { pathNot: ['^tutorial/projeto/', 'node_modules/'], dependencyTypesNot: ['core'] },
    ),
    {
      ...regra(
        'pastas-sem-ciclos',
        'Duas pastas não podem importar uma à outra, nem dando a volta por uma terceira.',
        { pathNot: 'node_modules|^test' },
        { circular: true },
      ),
      scope: 'folder',
    },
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
    doNotFollow: { path: 'node_modules|^test/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'default'],
    },
  },
};

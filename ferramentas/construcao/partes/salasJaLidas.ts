import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import type { Planta } from '../../../model/wumboss/Planta';
import { textosDeDados } from '../../../tutorial/projeto/apoio/textosDeDados.js';
import { RAIZ } from '../../sistema/arquivos';
import type * as Leitor from './lerSalasDoJogo';

const SALA = /(data\/salas\/[^/]+\/[^/]+\.csv)\?raw$/;
/** Quem importa o leitor só para as salas que chegam em texto. */
const CONTEUDO = /src\/wumboss\/conteudo\.ts$/;
const SEM_LEITOR = '\0sem-leitor-de-salas';

/**
 * Troca o texto de cada sala pela planta dela, para a página não ter de lê-las a cada visita.
 * Se todas puderam ser lidas, ela nem baixa o leitor.
 */
export function salasJaLidas(): Plugin {
  let plantas: Promise<ReadonlyMap<string, Planta>> | undefined;
  return {
    name: 'salas-ja-lidas',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\/lerSala$/ },
      async handler(_id, importador = '') {
        const dispensado = CONTEUDO.test(importador) && (await (plantas ??= lerSalas())).size > 0;
        return dispensado ? SEM_LEITOR : undefined;
      },
    },
    load: (id) => (id === SEM_LEITOR ? 'export const lerSala = undefined;' : undefined),
    transform: {
      filter: { id: SALA },
      async handler(_codigo, id) {
        const planta = (await (plantas ??= lerSalas())).get(SALA.exec(id)?.[1] ?? '');
        return planta && { code: `export default ${JSON.stringify(planta)};`, map: null };
      },
    },
  };
}

async function lerSalas(): Promise<ReadonlyMap<string, Planta>> {
  try {
    const { module } = await runnerImport<typeof Leitor>(
      join(RAIZ, 'ferramentas/construcao/partes/lerSalasDoJogo.ts'),
      { root: RAIZ, logLevel: 'silent', plugins: [textosDeDados] },
    );
    return module.lerSalasDoJogo();
  } catch {
    // Com uma sala ou uma entidade errada, vão os textos, e a página diz onde está o erro.
    return new Map();
  }
}

import { join } from 'node:path';
import { ler, listar, RAIZ } from '../sistema/arquivos';
import type { Kit, Receita } from '../laboratorio/Kit';
import { lerPastas } from '../capitulos/Fonte';
import { ENTIDADES } from '../capitulos/jogoPublicado';
import { lerJogo } from '../capitulos/lerCapitulos';

const QUADRO = 'ferramentas/laboratorio/quadro';

/** O que o laboratório precisa do repositório. Os outros jogos ficam de fora, para ele abrir logo. */
export function montarKit(): Kit {
  // O editor de mapas oferece todas as entidades do site, e não só as que os capítulos citam.
  const jogo = [...lerJogo(), ...lerPastas(RAIZ, [ENTIDADES])];
  const jogos = jogo.flatMap(
    ([arquivo]) => /^src\/([^/]+)\/cartucho\.ts$/.exec(arquivo)?.[1] ?? [],
  );
  const deFora = new Set(jogos.filter((id) => id !== 'wumboss'));
  const doWumboss = jogo.filter(
    ([arquivo]) => !arquivo.split('/').some((pasta) => deFora.has(pasta)),
  );
  const doQuadro = listar(join(RAIZ, QUADRO)).map((nome) => `${QUADRO}/${nome}`);
  return {
    jogo: Object.fromEntries(doWumboss),
    quadro: Object.fromEntries(doQuadro.map((arquivo) => [arquivo, ler(RAIZ, arquivo)])),
    receitas: ler(RAIZ, 'docs/receitas.md').split(/^## /m).flatMap(lerReceita),
  };
}

function lerReceita(secao: string): Receita[] {
  const [, titulo, arquivo, texto] =
    /^(.+)\n[^]*?^```ts arquivo=(\S+)\n([^]*?)^```/m.exec(secao) ?? [];
  return titulo && arquivo && texto ? [{ titulo, arquivo, texto }] : [];
}

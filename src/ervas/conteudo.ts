import { Revisao } from '../../controller/arquivos/Revisao';
import { revisarMapa } from '../../controller/ervas/revisarMapa';
import type { Fase } from '../../model/ervas/Fase';
import type { Mapa } from '../../model/ervas/Mapa';
import type { Peca } from '../../model/ervas/Peca';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { descobrirEntidades, type Arquivos } from '../descobrirEntidades';

/** Um `.ber` não tem onde guardar um título. O mapa que não estiver aqui leva o nome do arquivo. */
const FICHAS: Readonly<Record<string, Omit<Fase, 'numero'>>> = {
  '1-quintal': { nome: 'Quintal', meta: 42 },
  '2-travessia': { nome: 'Travessia', meta: 70 },
  '3-rolhas': { nome: 'Rolhas', meta: 74 },
  '4-corredor': { nome: 'Corredor', meta: 69 },
  '5-horta': { nome: 'Horta', meta: 48 },
  '6-abrigo': { nome: 'Abrigo', meta: 118 },
  '7-procissao': { nome: 'Procissão', meta: 86 },
  '8-coracao-da-peste': { nome: 'Coração da peste', meta: 112 },
};

/** Uma fase que ainda não foi lida: um mapa com erro só atrapalha quem for jogá-lo. */
export interface FaseGuardada extends Fase {
  /** Lê o mapa, ou lança `ErroDeArquivo`. */
  abrir(catalogo: Catalogo<Peca>): Mapa;
}

/** Todas as peças da pasta `model/ervas/entidades/`. Um arquivo novo lá já entra no jogo. */
export function carregarPecas(): Catalogo<Peca> {
  const arquivos: Arquivos = import.meta.glob(
    ['../../model/ervas/entidades/**/*.ts', '!**/*.test.ts'],
    { eager: true },
  );
  return descobrirEntidades(arquivos);
}

/** Todos os mapas de `data/ervas/`, na ordem dos números com que os nomes começam. */
export function carregarFases(): FaseGuardada[] {
  const arquivos = import.meta.glob<string>('../../data/ervas/*.ber', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  return Object.entries(arquivos)
    .sort(([a], [b]) => (emOrdem(a) < emOrdem(b) ? -1 : 1))
    .map(([caminho, texto], indice) => {
      const base = caminho.slice(caminho.lastIndexOf('/') + 1, -'.ber'.length);
      return {
        numero: indice + 1,
        ...(FICHAS[base] ?? { nome: base.replace(/^\d+-/, '').replace(/-/g, ' ') }),
        abrir(catalogo) {
          const revisao = new Revisao(`data/ervas/${base}.ber`);
          const mapa = revisarMapa(texto, catalogo, revisao);
          revisao.concluir();
          return mapa;
        },
      };
    });
}

/** Com zeros à esquerda, 10 vem depois de 9. O `localeCompare` faria isso, mas demora a acordar. */
function emOrdem(caminho: string): string {
  return caminho
    .normalize('NFD')
    .toLowerCase()
    .replace(/\d+/g, (numero) => numero.padStart(9, '0'));
}

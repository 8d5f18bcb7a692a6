import { formatoDoJardim } from '../../controller/ervas/formatoDoJardim';
import { mapasProntos } from '../../controller/fliperama/mapasProntos';
import type { Fase } from '../../model/ervas/Fase';
import type { Peca } from '../../model/ervas/Peca';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { descobrirEntidades } from '../descobrirEntidades';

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
const ARQUIVOS = import.meta.glob<string>('../../data/ervas/*.ber', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Todas as peças da pasta `model/ervas/entidades/`. Um arquivo novo lá já entra no jogo. */
export function carregarPecas(): Catalogo<Peca> {
  return descobrirEntidades(
    import.meta.glob(['../../model/ervas/entidades/**/*.ts', '!**/*.test.ts'], { eager: true }),
  );
}

/** Os mapas de `data/ervas/`, em ordem. */
export const FASES = mapasProntos(ARQUIVOS, formatoDoJardim(carregarPecas)).map(
  ({ base, nome, abrir }, i) => ({ id: `${i + 1}`, numero: i + 1, nome, ...FICHAS[base], abrir }),
);

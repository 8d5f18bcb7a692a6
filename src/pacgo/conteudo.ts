import { Revisao } from '../../controller/arquivos/Revisao';
import { lerLabirinto } from '../../controller/pacgo/lerLabirinto';
import { separarPalavras } from '../../controller/palavras';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Entidade } from '../../model/nucleo/Entidade';
import type { Labirinto } from '../../model/pacgo/Labirinto';
import { descobrirEntidades, type Arquivos } from '../descobrirEntidades';

/** Um dos labirintos que vêm com o jogo. */
export interface LabirintoPronto {
  /** O nome do arquivo, sem o número da frente: `quintal`. */
  readonly id: string;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** Lê o arquivo. Um engano em um labirinto não atrapalha os outros. */
  ler(): Labirinto;
}

/** Todas as entidades de `model/pacgo/entidades/`. Um arquivo novo lá já entra no jogo. */
export function carregarCatalogo(): Catalogo<Entidade> {
  const arquivos: Arquivos = import.meta.glob(
    ['../../model/pacgo/entidades/**/*.ts', '!**/*.test.ts'],
    { eager: true },
  );
  return descobrirEntidades(arquivos);
}

/** Todos os labirintos de `data/pacgo/`, pela ordem dos nomes dos arquivos. */
export function listarLabirintos(): LabirintoPronto[] {
  const arquivos = import.meta.glob<string>('../../data/pacgo/*.txt', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  return Object.entries(arquivos)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([caminho, texto]) => {
      const arquivo = caminho.replace('../../', '');
      const palavras = arquivo.replace(/^.*\/(\d+-)?|\.txt$/g, '').replaceAll('-', ' ');
      return {
        id: separarPalavras(palavras).join('-'),
        nome: palavras.charAt(0).toUpperCase() + palavras.slice(1),
        ler: () => lerLabirinto(texto, carregarCatalogo(), new Revisao(arquivo)),
      };
    });
}

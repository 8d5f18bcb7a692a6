import { Revisao } from '../../controller/arquivos/Revisao';
import type { Valor } from '../../controller/fliperama/OpcaoDoJogo';
import { lerLabirinto } from '../../controller/pacgo/lerLabirinto';
import { separarPalavras } from '../../controller/palavras';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Entidade } from '../../model/nucleo/Entidade';
import type { Labirinto } from '../../model/pacgo/Labirinto';
import { maiuscula } from '../../view/comum/texto/frases';
import { descobrirEntidades, type Arquivos } from '../descobrirEntidades';

const LABIRINTOS = Object.entries(
  import.meta.glob<string>('../../data/pacgo/*.txt', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([caminho, texto]) => {
    // De "1-casa-velha.txt" saem o id "casa-velha" e o nome "Casa velha".
    const palavras = caminho.replace(/^.*\/(\d+-)?|\.txt$/g, '').replaceAll('-', ' ');
    return { id: separarPalavras(palavras).join('-'), nome: maiuscula(palavras), caminho, texto };
  });

/** Todas as entidades de `model/pacgo/entidades/`. Um arquivo novo lá já entra no jogo. */
export function carregarCatalogo(): Catalogo<Entidade> {
  const arquivos: Arquivos = import.meta.glob(
    ['../../model/pacgo/entidades/**/*.ts', '!**/*.test.ts'],
    { eager: true },
  );
  return descobrirEntidades(arquivos);
}

/** Os labirintos de `data/pacgo/`, pela ordem dos nomes dos arquivos. */
export function listarLabirintos(): readonly Valor[] {
  return LABIRINTOS.map(({ id, nome }) => ({ id, nome }));
}

/** Lê um deles, só na hora de jogar: assim, um engano em um não atrapalha os outros. */
export function abrirLabirinto(id: string | undefined): Labirinto {
  const { caminho = '', texto = '' } = LABIRINTOS.find((pronto) => pronto.id === id) ?? {};
  return lerLabirinto(texto, carregarCatalogo(), new Revisao(caminho.replace('../../', '')));
}

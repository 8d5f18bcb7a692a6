import type { Catalogo } from '../nucleo/Catalogo';
import type { ClasseDeEntidade, Entidade } from '../nucleo/Entidade';
import type { Sorteio } from '../nucleo/Sorteio';
import { Fantasma } from './Fantasma';
import { Jogador } from './Jogador';
import { MARCAS, type Labirinto } from './Labirinto';
import { Personagem } from './Personagem';

/** O que é preciso para pôr cada um no seu lugar. */
export interface Elenco {
  /** O desenho. */
  readonly labirinto: Labirinto;
  /** As comidas e os fantasmas que existem. */
  readonly catalogo: Catalogo<Entidade>;
  /** Quantas pessoas jogam: 1, se faltar, ou 2. */
  readonly jogadores?: number;
}

/** Cria tudo o que o desenho pede: primeiro os jogadores, depois o resto, em ordem de leitura. */
export function povoar(elenco: Elenco, sorteio: Sorteio): Entidade[] {
  const { labirinto, catalogo, jogadores = 1 } = elenco;
  const { casas } = labirinto;
  const entidades: Entidade[] = [];
  const colocar = (entidade: Entidade, posicao = entidade.posicao): void => {
    entidade.id = entidades.push(entidade);
    entidade.posicao = posicao;
    if (entidade instanceof Personagem) entidade.inicio = posicao;
  };

  const inicios = casas.filter((casa) => labirinto.em(casa) === MARCAS.jogador);
  for (let i = 0; i < jogadores; i++) colocar(new Jogador(i + 1), inicios[i] ?? inicios[0]);

  // Como cartas de um baralho: um fantasma só se repete depois que todos saíram.
  const baralho = sorteio.embaralhar(catalogo.classes.filter(ocupaVaga));
  let vagas = 0;
  for (const casa of casas) {
    const simbolo = labirinto.em(casa) ?? MARCAS.chao;
    const ehVaga = simbolo === MARCAS.fantasma;
    const Classe = ehVaga ? baralho[vagas++ % baralho.length] : catalogo.porSimbolo(simbolo);
    if (Classe) colocar(new Classe(), casa);
  }
  return entidades;
}

/** Um fantasma com símbolo próprio só aparece onde o desenho mandar. */
function ocupaVaga(Classe: ClasseDeEntidade): boolean {
  return Classe.prototype instanceof Fantasma && Classe.ficha.simbolo === undefined;
}

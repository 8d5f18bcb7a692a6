import { Catalogo } from '../../../model/nucleo/Catalogo';
import { comando } from '../../../model/nucleo/Comando';
import type { ClasseDeEntidade } from '../../../model/nucleo/Entidade';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { Cogumelo } from '../../../model/pacgo/entidades/comidas/Cogumelo';
import { Pastilha } from '../../../model/pacgo/entidades/comidas/Pastilha';
import { AlmaPenada } from '../../../model/pacgo/entidades/fantasmas/AlmaPenada';
import { Labirinto } from '../../../model/pacgo/Labirinto';
import { PacGo, type Nivel } from '../../../model/pacgo/PacGo';

export interface Jeito {
  readonly entidades?: readonly ClasseDeEntidade[];
  readonly nivel?: Nivel;
  readonly jogadores?: number;
  readonly semente?: string;
}

/** Um catálogo fixo, para que uma entidade nova não mude os sorteios dos testes. */
export function catalogoCom(...entidades: ClasseDeEntidade[]) {
  return new Catalogo([Pastilha, Cogumelo, ...entidades]);
}

export function montar(linhas: readonly string[], jeito: Jeito = {}): PacGo {
  const { entidades = [AlmaPenada], nivel, jogadores = 1, semente = 'teste' } = jeito;
  const elenco = {
    labirinto: new Labirinto(linhas),
    catalogo: catalogoCom(...entidades),
    jogadores,
  };
  return new PacGo(elenco, new Sorteio(semente), nivel);
}

/** Um corredor só, com paredes em cima e embaixo. Ele fica na linha 1. */
export function corredor(fileira: string, jeito?: Jeito): PacGo {
  const parede = '#'.repeat(fileira.length);
  return montar([parede, fileira, parede], jeito);
}

/** Um texto é uma direção para o jogador 1; um número, quantos tiques deixar passar. */
export function jogar(jogo: PacGo, ...passos: (string | number)[]): PacGo {
  for (const passo of passos) {
    if (typeof passo === 'string') jogo.executar(comando('mover', passo));
    else for (let i = 0; i < passo; i++) jogo.avancar();
  }
  return jogo;
}

import { expect } from 'vitest';
import { Catalogo } from '../model/nucleo/Catalogo';
import { comando } from '../model/nucleo/Comando';
import type { ClasseDeEntidade, Entidade } from '../model/nucleo/Entidade';
import type { Ficha } from '../model/nucleo/Ficha';
import type { Posicao } from '../model/nucleo/Posicao';
import { Sorteio } from '../model/nucleo/Sorteio';
import { Cogumelo } from '../model/pacgo/entidades/comidas/Cogumelo';
import { Pastilha } from '../model/pacgo/entidades/comidas/Pastilha';
import { Fantasma } from '../model/pacgo/Fantasma';
import type { Jogador } from '../model/pacgo/Jogador';
import { Labirinto } from '../model/pacgo/Labirinto';
import { PacGo } from '../model/pacgo/PacGo';

/** Um fantasma só das verificações, para que elas não dependam dos seus. */
export class Cobaia extends Fantasma {
  static readonly ficha: Ficha = { id: 'cobaia', nome: 'Cobaia', emoji: '👻' };

  /** Mira o jogador. */
  escolherAlvo(presa: Jogador): Posicao {
    return presa.posicao;
  }
}

/** Espera um `import()`. Se o arquivo ainda não existe, quem aprende lê uma dica. */
export function exigir<Modulo>(pedido: Promise<Modulo>, dica: string): Promise<Modulo> {
  return pedido.catch((erro: unknown) => {
    expect(erro, dica).toBeUndefined();
    throw erro;
  });
}

/** Uma partida difícil, em que todo `F` é um fantasma da classe pedida. */
export function montar(linhas: string[], Classe: ClasseDeEntidade = Cobaia, semente = 'a'): PacGo {
  const catalogo = new Catalogo<Entidade>([Pastilha, Cogumelo, Classe]);
  return new PacGo({ labirinto: new Labirinto(linhas), catalogo }, new Sorteio(semente), 'dificil');
}

/** Um labirinto de uma fileira só, com paredes em cima e embaixo. */
export function corredor(fileira: string, Classe?: ClasseDeEntidade, semente?: string): PacGo {
  const parede = '#'.repeat(fileira.length);
  return montar([parede, fileira, parede], Classe, semente);
}

/** Um texto é uma tecla de direção; um número, quantos tiques deixar passar. */
export function jogar(jogo: PacGo, ...passos: (string | number)[]): PacGo {
  for (const passo of passos) {
    if (typeof passo === 'number') for (let i = 0; i < passo; i++) jogo.avancar();
    else if (jogo.situacao === 'jogando') jogo.executar(comando('mover', passo));
  }
  return jogo;
}

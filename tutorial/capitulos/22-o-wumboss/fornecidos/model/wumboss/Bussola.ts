import { DIRECOES, type Direcao } from '../grade/Direcao';
import { mesmaPosicao, vizinha } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Submundo } from './Submundo';

/** Aonde ir e de onde sair. As telas perguntam aqui, em vez de fazer as contas das regras. */
export class Bussola {
  /** @param jogo - O jogo em que o herói está. */
  constructor(private readonly jogo: Submundo) {}

  /** O que quem joga deve fazer agora. */
  get objetivo(): string {
    const { heroi, sala, caverna } = this.jogo;
    const guardiao = sala.inimigos.find(({ guardaASaida }) => guardaASaida);
    const temSaida = sala.saidas.length > 0;
    if (temSaida) return guardiao ? `Derrote ${guardiao.nomeComArtigo}.` : 'Vá até a Saída.';
    if (caverna.salas.length === 1) {
      return sala.inimigos.length > 0 ? 'Derrote todos os inimigos.' : 'Explore a sala.';
    }
    if (heroi.procurar('chave')) return 'Encontre a porta do Wumboss.';
    return 'Junte equipamento e encontre a Chave.';
  }

  /** As casas conhecidas em que um ataque anunciado vai cair. */
  get casasEmPerigo(): Posicao[] {
    const { sala, visao, situacao } = this.jogo;
    if (situacao !== 'jogando') return [];
    return sala.inimigos
      .flatMap((inimigo) => (inimigo.oculto ? [] : inimigo.casasAmeacadas))
      .filter((casa) => visao.conhece(casa) && !sala.celula(casa).terreno.solido);
  }

  /** Os passos que tiram o herói de um ataque anunciado. Se ele não está na mira, nenhum. */
  get fugas(): Direcao[] {
    const { heroi, sala } = this.jogo;
    if (!this.estaAmeacada(heroi.posicao)) return [];
    return DIRECOES.filter((direcao) => {
      const celula = sala.celulas.em(vizinha(heroi.posicao, direcao));
      if (!celula || celula.criatura || this.estaAmeacada(celula.posicao)) return false;
      const { terreno } = celula;
      return !this.jogo.impedimento(terreno) && (terreno.oculto || !terreno.perigoso);
    });
  }

  /** Diz se um ataque anunciado vai cair nesta casa. */
  estaAmeacada(casa: Posicao): boolean {
    return this.jogo.sala.inimigos.some(({ casasAmeacadas }) =>
      casasAmeacadas.some((outra) => mesmaPosicao(casa, outra)),
    );
  }
}

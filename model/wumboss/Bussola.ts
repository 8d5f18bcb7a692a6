import { DIRECOES, type Direcao } from '../grade/Direcao';
import { mesmaPosicao, vizinha } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import { Inimigo } from './Inimigo';
import type { Personagem } from './Personagem';
import type { Submundo } from './Submundo';

/** Aonde ir e de onde sair. As telas perguntam aqui, em vez de fazer as contas das regras. */
export class Bussola {
  /** @param jogo - O jogo em que o herói está. */
  constructor(private readonly jogo: Submundo) {}

  /** O que quem joga deve fazer agora. */
  get objetivo(): string {
    const { heroi, sala, caverna } = this.jogo;
    const { salas, enredo } = caverna;
    if (enredo) return enredo.objetivo;

    const daSaida = [sala, ...salas].find(({ saidas }) => saidas.length > 0);
    if (!daSaida) {
      if (salas.some(({ hostis }) => hostis.length > 0)) return 'Derrote todos os inimigos.';
      return salas.length === 1 ? 'Explore a sala.' : 'Explore a caverna.';
    }
    const guardiao = daSaida.hostis.find(({ guardaASaida }) => guardaASaida)?.nomeComArtigo;
    if (daSaida === sala) return guardiao ? `Derrote ${guardiao}.` : 'Vá até a Saída.';

    const haTranca = salas.some(({ passagens }) => passagens.some(({ trancada }) => trancada));
    if (haTranca && !heroi.procurar('chave')) return 'Junte equipamento e encontre a Chave.';
    return guardiao ? `Encontre a porta d${guardiao}.` : 'Encontre a Saída.';
  }

  /** As casas conhecidas em que um ataque anunciado vai cair. */
  get casasEmPerigo(): Posicao[] {
    const { sala, visao, situacao } = this.jogo;
    if (situacao !== 'jogando') return [];
    return this.ameacadores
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
    return this.ameacadores.some(({ casasAmeacadas }) =>
      casasAmeacadas.some((outra) => mesmaPosicao(casa, outra)),
    );
  }

  /** Um habitante pode ameaçar sem ser hostil, como uma bomba. Um inimigo em paz, não. */
  private get ameacadores(): Personagem[] {
    const { personagens } = this.jogo.sala;
    return personagens.filter((um) => um.faccao === 'hostil' || !(um instanceof Inimigo));
  }
}

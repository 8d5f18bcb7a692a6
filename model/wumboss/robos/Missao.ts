import { distancia } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Personagem } from '../Personagem';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import type { Terreno } from '../Terreno';
import { Distancias } from './Distancias';
import { armasProntas } from './jogadas';
import { valorDasReservas } from './valores';

/** Um passo que falta pesa mais que um já dado: a busca acha logo um plano bom, em vez do melhor. */
const PRESSA = 2;
/** O peso de cada ponto de vida de quem precisa cair, e o de quem só seria bom que caísse. */
const PESO_DA_VIDA = { alvo: 12, outro: 3 };
/** O peso de ainda haver um alvo. Cobre a caminhada que vem depois dele. */
const PESO_DO_ALVO = 80;

/** O que fazer em uma sala: passar por algumas casas, derrotar alguns inimigos e ir embora. */
export class Missao {
  /** Onde tudo acontece. */
  readonly sala: Sala;
  /** Os terrenos que mudam com o tempo: por causa deles, esperar pode ser o caminho. */
  readonly inquietos: readonly Terreno[];
  private readonly distancias: Distancias;
  private readonly roteiro: readonly Posicao[];
  /** Para cada casa do roteiro, os passos dela até a última. */
  private readonly restos: number[] = [];

  /**
   * @param jogo - O jogo, com o herói na sala em que tudo acontece.
   * @param paradas - As casas em que pisar, em ordem.
   * @param alvos - Os inimigos a derrotar depois disso.
   * @param fim - A porta ou a saída em que pisar por último, se houver.
   */
  constructor(
    jogo: Submundo,
    private readonly paradas: readonly Posicao[],
    private readonly alvos: readonly Personagem[],
    fim?: Posicao,
  ) {
    this.sala = jogo.sala;
    this.inquietos = jogo.sala.terrenos.filter((terreno) => terreno.aoFimDoTurno);
    this.distancias = new Distancias(jogo);
    this.roteiro = fim ? [...paradas, fim] : paradas;
    let resto = 0;
    for (let i = this.roteiro.length - 1; i >= 0; i--) {
      const [casa, seguinte] = this.roteiro.slice(i) as [Posicao, Posicao?];
      resto += seguinte ? this.distancias.entre(casa, seguinte) : 0;
      this.restos[i] = resto;
    }
  }

  /** A próxima casa do roteiro, para quem já pisou em `feitas` delas. */
  proximaCasa(feitas: number): Posicao | undefined {
    return this.roteiro[feitas];
  }

  /** Diz se não falta nada. */
  cumprida(feitas: number): boolean {
    return feitas === this.roteiro.length && this.restantes.length === 0;
  }

  /** Um palpite do quanto falta, somado ao que o herói já perdeu. Quanto menor, melhor. */
  estimar(jogo: Submundo, feitas: number): number {
    const { heroi } = jogo;
    const { hostis: inimigos } = this.sala;
    const vivos = this.restantes;
    let peso = -valorDasReservas(heroi) + PESO_DO_ALVO * vivos.length;
    for (const inimigo of inimigos) {
      peso += inimigo.vida * (vivos.includes(inimigo) ? PESO_DA_VIDA.alvo : PESO_DA_VIDA.outro);
    }

    const [alvo] = vivos;
    const casa = this.roteiro[feitas];
    if (alvo && feitas >= this.paradas.length)
      return peso + PRESSA * this.turnosAteFerir(alvo, jogo);
    if (!casa) return peso;
    return (
      peso + PRESSA * (this.distancias.entre(heroi.posicao, casa) + (this.restos[feitas] ?? 0))
    );
  }

  /** Os alvos que ainda não caíram, nem fugiram, nem fizeram as pazes. */
  private get restantes(): Personagem[] {
    const { hostis } = this.sala;
    return this.alvos.filter((alvo) => hostis.includes(alvo));
  }

  /** Chegar perto do alvo ou, se nenhuma arma o fere agora, esperar o reforço voltar. */
  private turnosAteFerir(alvo: Personagem, jogo: Submundo): number {
    const { heroi } = jogo;
    const bonus = heroi.bonusDe('ataque');
    const fere = armasProntas(jogo).some(({ ataque }) => ataque + bonus > alvo.defesaTotal);
    const espera = fere
      ? 0
      : (heroi.mochila.find(({ reforco }) => reforco > 0)?.turnosDeEspera ?? 0);
    const passos = this.distancias.entre(heroi.posicao, alvo.posicao);
    return Math.max(
      espera,
      Number.isFinite(passos) ? passos : distancia(heroi.posicao, alvo.posicao),
    );
  }
}

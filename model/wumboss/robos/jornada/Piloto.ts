import { direcaoEntre, distancia, mesmaPosicao } from '../../../grade/posicoes';
import { comando, type Comando } from '../../../nucleo/Comando';
import type { Entidade } from '../../../nucleo/Entidade';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Personagem } from '../../Personagem';
import type { Sala } from '../../Sala';
import { Alcance, primeiraParada } from '../Alcance';
import type { Ensaio, Volta } from '../Ensaio';
import { Missao } from '../Missao';
import { planejar, TENTATIVAS } from '../planejar';

/** Quantas vezes ele insiste: com quem não para quieto, ou em uma luta comprida. */
const INSISTENCIA = 5;
/** Um caminho que se refaz mais vezes do que isto está andando em círculos. */
const TRECHOS = 60;

/** Ir a uma casa, em qualquer sala, e lá fazer algo. Sem mais nada, é só pisar nela. */
export interface Gesto {
  /** A sala em que fica. */
  readonly sala: Sala;
  /** A casa, nessa sala. */
  readonly casa: Posicao;
  /** Em quem esbarrar, ao chegar. */
  readonly esbarrarEm?: Entidade;
  /** O que digitar, depois. */
  readonly comandos?: readonly Comando[];
  /** Quem derrotar, por fim. */
  readonly derrotar?: Personagem;
}

/** Faz gestos no ensaio, turno a turno e sem atalhos, e anota os comandos que deu. */
export class Piloto {
  /** Os comandos que levam do começo do ensaio até agora. */
  comandos: readonly Comando[] = [];

  /** @param ensaio - Onde ele joga. */
  constructor(readonly ensaio: Ensaio) {}

  /** Guarda este momento, junto com os comandos que levam a ele. */
  marcar(): Volta {
    const { comandos } = this;
    const voltar = this.ensaio.marcarTudo();
    return () => {
      voltar();
      this.comandos = comandos;
    };
  }

  /** Faz um gesto, e diz se conseguiu. Se não, o ensaio fica pela metade. */
  fazer({ sala, casa, esbarrarEm, comandos, derrotar }: Gesto): boolean {
    const { jogo } = this.ensaio;
    const jaChegou = jogo.sala === sala && mesmaPosicao(jogo.heroi.posicao, casa);
    const soPisar = !esbarrarEm && !comandos && !derrotar;
    const conseguiu =
      ((jaChegou && !soPisar) || this.irAte(sala, casa)) &&
      (!esbarrarEm || this.esbarrar(esbarrarEm)) &&
      (!comandos || this.dar(comandos)) &&
      (!derrotar || this.lutar(derrotar));
    return conseguiu || jogo.situacao === 'vitoria';
  }

  private dar(comandos: readonly Comando[]): boolean {
    const { ensaio } = this;
    for (const um of comandos) {
      if (!ensaio.tentar([um])) return false;
      this.comandos = [...this.comandos, um];
    }
    return ensaio.jogo.situacao !== 'derrota';
  }

  private irAte(sala: Sala, casa: Posicao): boolean {
    const { ensaio } = this;
    const { jogo } = ensaio;
    for (let trecho = 0; trecho < TRECHOS; trecho++) {
      const destino = new Alcance(jogo).de(sala.celula(casa));
      if (!destino?.aberto) return false;
      const parada = primeiraParada(destino);
      const missao = new Missao(jogo, [], [], parada.celula.posicao);
      const { comandos, completo } = planejar(ensaio, missao, TENTATIVAS / 4);
      if (!completo || !this.dar(comandos)) return false;
      const chegou = jogo.sala === sala && mesmaPosicao(jogo.heroi.posicao, casa);
      if (chegou || parada === destino) return true;
    }
    return false;
  }

  private esbarrar(alvo: Entidade): boolean {
    const { jogo } = this.ensaio;
    for (let vez = 0; vez < INSISTENCIA; vez++) {
      const { sala, heroi } = jogo;
      if (distancia(heroi.posicao, alvo.posicao) === 1) {
        if (this.dar([comando('mover', direcaoEntre(heroi.posicao, alvo.posicao))])) return true;
        // Um companheiro pode estar atrapalhando.
        if (!this.dar([comando('esperar')])) return false;
        continue;
      }
      const alcance = new Alcance(jogo, false);
      const lugar = alcance.de(sala.celulas.em(alvo.posicao));
      const [lado] = lugar ? alcance.aoLadoDe(lugar) : [];
      if (!lado || !this.irAte(sala, lado.celula.posicao)) return false;
    }
    return false;
  }

  /** Uma luta comprida não cabe em um plano só: ele segue enquanto o alvo for perdendo vida. */
  private lutar(alvo: Personagem): boolean {
    const { ensaio } = this;
    for (let vez = 0; vez < INSISTENCIA; vez++) {
      const { vida } = alvo;
      const plano = planejar(ensaio, new Missao(ensaio.jogo, [], [alvo]), TENTATIVAS);
      if (!this.dar(plano.comandos)) return false;
      if (plano.completo) return true;
      if (alvo.vida === vida) return false;
    }
    return false;
  }
}

import type { Comando } from '../../nucleo/Comando';
import type { Posicao } from '../../nucleo/Posicao';
import type { Passagem } from '../entidades/terrenos/Passagem';
import type { Item } from '../Item';
import { semDeixarRastro } from '../memoria/estaticos';
import { copiarJogo } from '../retratos/restaurar';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import { Distancias } from './Distancias';
import { Ensaio } from './Ensaio';
import { Jornada } from './jornada/Jornada';
import { ehPeca } from './jornada/pecas';
import { Missao } from './Missao';
import { planejar, TENTATIVAS, type Plano } from './planejar';
import type { Robo } from './Robo';
import { portaRumoA, temGuardiao } from './rotas';
import { INDISPENSAVEL, VALE_A_VIAGEM, valorDoItem } from './valores';

/** Quantas vezes ele volta a uma sala atrás de algo que não é indispensável. */
const VISITAS = 3;

/**
 * Vê a caverna inteira e planeja uma sala por vez ou, em uma aventura, a {@link Jornada} toda. Ele
 * ensaia as jogadas em uma cópia do jogo: como ela segue as regras de verdade, ele se vira com
 * entidades de que nunca ouviu falar.
 */
export class RoboEsperto implements Robo {
  private ensaio: Ensaio | undefined;
  private desistiuDaJornada = false;
  private readonly visitas = new Map<number, number>();

  proximosComandos(jogo: Submundo): Comando[] {
    if (jogo.situacao !== 'jogando') return [];
    return semDeixarRastro(jogo.fabrica.catalogo, () => this.pensar(jogo));
  }

  private pensar(jogo: Submundo): Comando[] {
    // A cópia só é refeita se o jogo não seguiu o último plano.
    if (!this.ensaio || retrato(this.ensaio.jogo) !== retrato(jogo)) {
      this.ensaio = new Ensaio(copiarJogo(jogo));
    }
    const { ensaio } = this;
    let plano = jogo.caverna.enredo ? this.planejarJornada(ensaio) : this.planejarSala(ensaio);
    // Fora de uma aventura, também pode haver uma pedra no caminho.
    const empacou = plano.comandos.length === 0 || jogo.sala.celulas.valores.some(ehPeca);
    if (!plano.completo && empacou) {
      const outro = this.planejarJornada(ensaio);
      if (outro.completo) plano = outro;
    }
    ensaio.tentar(plano.comandos);
    return plano.comandos;
  }

  /** Planeja a partida inteira. Custa caro, e por isso ele não insiste. */
  private planejarJornada(ensaio: Ensaio): Plano {
    if (this.desistiuDaJornada) return { comandos: [], completo: false };
    const plano = new Jornada(ensaio).planejar();
    this.desistiuDaJornada = !plano.completo;
    return plano;
  }

  private planejarSala(ensaio: Ensaio): Plano {
    const { numero } = ensaio.jogo.sala;
    this.visitas.set(numero, (this.visitas.get(numero) ?? 0) + 1);
    let plano: Plano = { comandos: [], completo: false };
    for (const missao of this.missoes(ensaio)) {
      const outro = planejar(ensaio, missao, TENTATIVAS);
      if (outro.completo || plano.comandos.length === 0) plano = outro;
      if (plano.completo) break;
    }
    return plano;
  }

  /** O que tentar nesta sala, da missão mais ambiciosa à mais modesta. */
  private *missoes(ensaio: Ensaio): Generator<Missao> {
    const { sala } = ensaio.jogo;
    const [saida] = sala.saidas;
    const fim = (saida ?? this.proximaPorta(ensaio))?.posicao;
    const alvos = sala.hostis.filter(({ guardaASaida }) => guardaASaida || !fim);

    let quantas = -1;
    for (const minimo of [1, VALE_A_VIAGEM, INDISPENSAVEL, Infinity]) {
      const paradas = paradasNaSala(ensaio, minimo);
      if (paradas.length !== quantas) yield new Missao(ensaio.jogo, paradas, alvos, fim);
      quantas = paradas.length;
    }
    if (alvos.length > 0) return;
    for (const porta of sala.passagens) yield new Missao(ensaio.jogo, [], [], porta.posicao);
  }

  /** Enquanto houver algo de valor em outra sala, vai buscar. Depois, ruma para a saída. */
  private proximaPorta(ensaio: Ensaio): Passagem | undefined {
    const { jogo } = ensaio;
    const compensa = ({ numero, itens }: Sala): boolean => {
      const minimo = (this.visitas.get(numero) ?? 0) < VISITAS ? VALE_A_VIAGEM : INDISPENSAVEL;
      return itens.some((item) => valorDoItem(item, ensaio) >= minimo);
    };
    const semChefe = (porta: Passagem): boolean => !temGuardiao(jogo.caverna.sala(porta.destino));
    return (
      portaRumoA(jogo, compensa, semChefe) ??
      portaRumoA(
        jogo,
        ({ saidas }) => saidas.length > 0,
        () => true,
      )
    );
  }
}

function retrato(jogo: Submundo): string {
  const { sala, heroi, sorteio } = jogo;
  return JSON.stringify([jogo.resumir(), sala.numero, sorteio.estado, heroi.ataqueTotal]);
}

/** Onde estão os itens que valem o mínimo, indo sempre ao mais próximo. Miudezas, só sem risco. */
function paradasNaSala(ensaio: Ensaio, minimo: number): Posicao[] {
  const { jogo } = ensaio;
  const { sala, heroi } = jogo;
  const [seguras, todas] = [new Distancias(jogo, Infinity), new Distancias(jogo)];
  const compensa = (item: Item): boolean => {
    const valor = valorDoItem(item, ensaio);
    const distancias = valor >= VALE_A_VIAGEM ? todas : seguras;
    return valor >= minimo && distancias.entre(heroi.posicao, item.posicao) <= 3 * valor;
  };
  const casas = new Set(
    sala.itens.filter(compensa).map(({ posicao }) => sala.celula(posicao).posicao),
  );

  const paradas: Posicao[] = [];
  while (casas.size > 0) {
    const daqui = paradas.at(-1) ?? heroi.posicao;
    const proxima = [...casas].reduce((a, b) =>
      todas.entre(daqui, b) < todas.entre(daqui, a) ? b : a,
    );
    casas.delete(proxima);
    paradas.push(proxima);
  }
  return paradas;
}

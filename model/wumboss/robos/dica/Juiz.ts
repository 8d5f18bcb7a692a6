import type { Entidade } from '../../../nucleo/Entidade';
import type { Celula } from '../../Celula';
import type { Sala } from '../../Sala';
import type { Alcance } from '../Alcance';
import type { Ensaio } from '../Ensaio';
import { simular } from '../jornada/enigma';
import { poseDe } from '../jornada/fatos';
import type { Gesto } from '../jornada/Piloto';
import { valorDoHeroi } from '../valores';
import type { Pendencias } from './Pendencias';

/** Quanto vale cada proveito, em passos, como em `valores.ts`. */
const VALOR = { caminho: 200, aliado: 100, estreia: 10, itemNovo: 30, vitoria: 10_000 };

/** Dá nota a um gesto. A dica não lembra o que já disse, e por isso só aprova o que é ganho certo. */
export class Juiz {
  private readonly jaAlcancadas: ReadonlySet<Celula>;

  /**
   * @param ensaio - O ensaio de um jogo imaginado.
   * @param pendencias - Aonde o herói gostaria de chegar.
   * @param alcance - Aonde ele já chega.
   */
  constructor(
    private readonly ensaio: Ensaio,
    private readonly pendencias: Pendencias,
    alcance: Alcance,
  ) {
    this.jaAlcancadas = new Set(pendencias.aoAlcance(alcance).map(({ lugar }) => lugar.celula));
  }

  /** Diz se o herói quer chegar a esta casa, mas ainda não consegue. */
  falta(celula: Celula): boolean {
    return this.pendencias.em(celula) && !this.jaAlcancadas.has(celula);
  }

  /** O gesto que mais rende, se algum rende. */
  escolher(gestos: readonly Gesto[]): Gesto | undefined {
    const notas = gestos.map((gesto) => this.avaliar([gesto]));
    const maior = Math.max(...notas);
    return maior > 0 ? gestos[notas.indexOf(maior)] : undefined;
  }

  /** O que o herói ganha com estes gestos, sem contar a caminhada. */
  avaliar(gestos: readonly Gesto[]): number {
    const { ensaio } = this;
    const { jogo } = ensaio;
    const [primeiro] = gestos;
    if (!primeiro) return 0;
    const voltar = ensaio.marcarTudo();
    ensaio.transportar(primeiro.sala, primeiro.casa);
    const antes = this.fortuna();
    const intactas = this.intactas(primeiro.sala);

    let nota = -Infinity;
    if (gestos.every((gesto) => simular(gesto, ensaio))) {
      const celulas = new Set(this.pendencias.aoAlcance().map(({ lugar }) => lugar.celula));
      const abriu = [...celulas].some((celula) => !this.jaAlcancadas.has(celula));
      const fechou = [...this.jaAlcancadas].some((celula) => !celulas.has(celula));
      const estreou = intactas.some(([peca, pose]) => poseDe(peca) !== pose);
      nota = this.fortuna() - antes + (abriu ? VALOR.caminho : 0) + (estreou ? VALOR.estreia : 0);
      if (fechou) nota = 0;
      if (jogo.situacao === 'vitoria') nota = VALOR.vitoria;
    }
    voltar();
    return nota;
  }

  private fortuna(): number {
    const { heroi, sala } = this.ensaio.jogo;
    const aliados = sala.personagens.filter(({ faccao }) => faccao === 'aliada').length;
    const itens = heroi.mochila.filter(({ empilhavel }) => !empilhavel).length;
    return (
      valorDoHeroi(heroi) + VALOR.aliado * (aliados - sala.hostis.length) + VALOR.itemNovo * itens
    );
  }

  /** As peças que estão como saíram da fábrica, como uma alavanca que nunca foi puxada. */
  private intactas(sala: Sala): [Entidade, string][] {
    const { exemplares } = this.ensaio.jogo.fabrica.catalogo;
    const pecas = [
      ...sala.terrenos.filter((terreno) => terreno.aoEsbarrar && terreno.fiosQueChegam === 0),
      ...sala.personagens.filter(({ ligacoes }) => ligacoes.length > 0),
    ];
    return pecas
      .map((peca): [Entidade, string] => [peca, poseDe(peca)])
      .filter(([{ tipo }, pose]) =>
        exemplares.some((um) => um.tipo === tipo && poseDe(um) === pose),
      );
  }
}

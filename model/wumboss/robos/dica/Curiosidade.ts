import type { Comando } from '../../../nucleo/Comando';
import type { Entidade } from '../../../nucleo/Entidade';
import type { Celula } from '../../Celula';
import type { Sala } from '../../Sala';
import { Alcance, daParaFicar, type Lugar } from '../Alcance';
import type { Ensaio } from '../Ensaio';
import { resolverEnigma, sairDeCima, simular } from '../jornada/enigma';
import { poseDe } from '../jornada/fatos';
import { ehPeca } from '../jornada/pecas';
import type { Gesto } from '../jornada/Piloto';
import { Sonda } from '../jornada/Sonda';
import { sondarUsos } from '../jornada/tarefas';
import { temOQueUsar } from '../usos';
import { valorDoHeroi } from '../valores';
import { fazer, TENTATIVAS_POR_META, type Meta } from './Meta';
import type { Pendencias } from './Pendencias';

/** Quanto vale cada proveito, em passos, como em `valores.ts`. */
const VALOR = { caminho: 200, aliado: 100, estreia: 10, itemNovo: 30, vitoria: 10_000 };

/** Descobre, ensaiando, em que vale a pena mexer: com quem falar, o que puxar e o que empurrar. */
export class Curiosidade {
  /** Aonde o herói chega, sem contar o portão que ele mesmo segura aberto. */
  readonly alcance: Alcance;
  private readonly jaAlcancadas: ReadonlySet<Celula>;

  /**
   * @param ensaio - O ensaio de um jogo imaginado.
   * @param pendencias - Aonde o herói gostaria de chegar.
   */
  constructor(
    private readonly ensaio: Ensaio,
    private readonly pendencias: Pendencias,
  ) {
    const voltar = ensaio.marcarTudo();
    sairDeCima(ensaio);
    this.alcance = new Alcance(ensaio.jogo);
    voltar();
    this.jaAlcancadas = new Set(
      pendencias.aoAlcance(this.alcance).map(({ lugar }) => lugar.celula),
    );
  }

  /** A primeira resposta do melhor rumo que a conversa aberta pode tomar, se algum dá em algo. */
  responder(): Comando | undefined {
    const { sala, heroi } = this.ensaio.jogo;
    const [aqui] = new Alcance(this.ensaio.jogo, false).lugares as [Lugar];
    const sonda = new Sonda(this.ensaio, [sala]);
    const rumos = sonda.aPartirDe(aqui, () => sonda.responder(aqui));
    const gestos = rumos.map((comandos) => ({ sala, casa: heroi.posicao, comandos }));
    const lugares = this.lugaresDa(sala);
    const conserta = (gesto: Gesto): boolean => this.comecoDoEnigma(lugares, [gesto]) !== undefined;
    const estragado =
      this.temEnigma(sala) && !this.comecoDoEnigma(lugares, []);
    const melhor =
      this.escolher(gestos) ?? (estragado ? gestos.slice(0, 1).find(conserta) : undefined);
    return melhor?.comandos?.[0];
  }

  /** Falar com alguém, ou esbarrar em algo. */
  *esbarrar(sala: Sala): Generator<Meta> {
    for (const lugar of this.lugaresDa(sala)) {
      const gesto = this.escolher(this.sondar(lugar));
      if (!gesto?.esbarrarEm) continue;
      const nome = gesto.esbarrarEm.nomeComArtigo;
      const finalidade = gesto.comandos?.length ? `falar com ${nome}` : `mexer n${nome}`;
      return yield* fazer(gesto, finalidade, this.alcance, this.ensaio);
    }
  }

  /** Usar um item, ou resolver um quebra-cabeça. */
  *decifrar(sala: Sala): Generator<Meta> {
    const { ensaio, alcance } = this;
    const lugares = this.lugaresDa(sala);
    if (this.temEnigma(sala)) {
      const gesto = this.comecoDoEnigma(lugares, []) ?? this.recomecoDoEnigma(lugares);
      if (gesto) return yield* fazer(gesto, 'abrir um caminho', alcance, ensaio);
    }
    const uso = temOQueUsar(ensaio.jogo) && this.escolher(sondarUsos(lugares, ensaio));
    if (uso) yield* fazer(uso, 'usar o que você tem', alcance, ensaio);
  }

  private temEnigma(sala: Sala): boolean {
    const { valores } = sala.celulas;
    return valores.some(ehPeca) && valores.some((celula) => this.falta(celula));
  }

  /** Diz se o herói quer chegar a esta casa, mas ainda não consegue. */
  private falta(celula: Celula): boolean {
    return this.pendencias.em(celula) && !this.jaAlcancadas.has(celula);
  }

  private lugaresDa(sala: Sala): Lugar[] {
    return this.alcance.lugares.filter((lugar) => lugar.sala === sala);
  }

  private sondar(lugar: Lugar): Gesto[] {
    if (lugar.aberto || !ehPeca(lugar.celula)) return [];
    const sonda = new Sonda(this.ensaio, [lugar.sala]);
    return this.alcance.aoLadoDe(lugar).flatMap((lado) => sonda.esbarrar(lugar, lado));
  }

  /** O primeiro gesto de uma solução, se há uma depois de feito o preparo. */
  private comecoDoEnigma(lugares: readonly Lugar[], preparo: readonly Gesto[]): Gesto | undefined {
    const { ensaio } = this;
    const entrada = lugares.find(daParaFicar);
    if (!entrada) return undefined;
    const voltar = ensaio.marcarTudo();
    ensaio.transportar(entrada.sala, entrada.celula.posicao);
    for (const gesto of preparo) simular(gesto, ensaio);
    const interessa = (lugar: Lugar): boolean => lugar.aberto && this.falta(lugar.celula);
    const { gestos, completa } = resolverEnigma(ensaio, interessa, TENTATIVAS_POR_META);
    voltar();
    const todos = [...preparo, ...gestos];
    return completa && this.avaliar(todos) > 0 ? todos[0] : undefined;
  }

  /** Um quebra-cabeça estragado pode ter conserto: alguém que, a pedido, põe tudo no lugar. */
  private recomecoDoEnigma(lugares: readonly Lugar[]): Gesto | undefined {
    const pedido = lugares.flatMap((lugar) => this.sondar(lugar)).find((um) => um.comandos?.length);
    return pedido && this.comecoDoEnigma(lugares, [pedido]);
  }

  private escolher(gestos: readonly Gesto[]): Gesto | undefined {
    const notas = gestos.map((gesto) => this.avaliar([gesto]));
    const maior = Math.max(...notas);
    return maior > 0 ? gestos[notas.indexOf(maior)] : undefined;
  }

  /** O que o herói ganha com estes gestos, sem contar a caminhada. */
  private avaliar(gestos: readonly Gesto[]): number {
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

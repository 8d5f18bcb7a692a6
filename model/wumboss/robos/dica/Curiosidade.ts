import type { Comando } from '../../../nucleo/Comando';
import type { Sala } from '../../Sala';
import { Alcance, daParaFicar, type Lugar } from '../Alcance';
import type { Ensaio } from '../Ensaio';
import { resolverEnigma, sairDeCima, simular } from '../jornada/enigma';
import { ehPeca } from '../jornada/pecas';
import type { Gesto } from '../jornada/Piloto';
import { Sonda } from '../jornada/Sonda';
import { sondarUsos } from '../jornada/tarefas';
import { temOQueUsar } from '../usos';
import { Juiz } from './Juiz';
import { chegar, fazer, TENTATIVAS_POR_META, type Meta } from './Meta';
import { Pendencias } from './Pendencias';

/** Em quantas peças de uma sala a dica experimenta esbarrar: as mais próximas. */
const PECAS = 12;

/** Descobre, ensaiando, em que vale a pena mexer: com quem falar, o que puxar e o que empurrar. */
export class Curiosidade {
  /** Aonde o herói chega. */
  readonly alcance: Alcance;
  /** Aonde ele gostaria de chegar. */
  readonly pendencias: Pendencias;
  private readonly juiz: Juiz;

  /** @param ensaio - O ensaio de um jogo imaginado. */
  constructor(private readonly ensaio: Ensaio) {
    const voltar = ensaio.marcarTudo();
    sairDeCima(ensaio);
    this.alcance = new Alcance(ensaio.jogo);
    this.pendencias = new Pendencias(ensaio);
    voltar();
    this.juiz = new Juiz(ensaio, this.pendencias, this.alcance);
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
    const estragado = this.temEnigma(sala) && !this.comecoDoEnigma(lugares, []);
    const melhor =
      this.juiz.escolher(gestos) ?? (estragado ? gestos.slice(0, 1).find(conserta) : undefined);
    return melhor?.comandos?.[0];
  }

  /** Falar com alguém, ou esbarrar em algo. */
  *esbarrar(sala: Sala): Generator<Meta> {
    for (const lugar of pecasEntre(this.lugaresDa(sala))) {
      const gesto = this.juiz.escolher(this.sondar(lugar));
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
    const placa = lugares.find((lugar) => this.revelaAlgo(lugar));
    if (placa)
      yield chegar(placa, `pisar n${placa.celula.terreno.nomeComArtigo} e olhar em volta`, ensaio);
    if (this.temEnigma(sala)) {
      const gesto = this.comecoDoEnigma(lugares, []) ?? this.recomecoDoEnigma(lugares);
      if (gesto) return yield* fazer(gesto, 'abrir um caminho', alcance, ensaio);
    }
    const uso = temOQueUsar(ensaio.jogo) && this.juiz.escolher(sondarUsos(lugares, ensaio));
    if (uso) yield* fazer(uso, 'usar o que você tem', alcance, ensaio);
  }

  /** De cima de uma placa, dá para ver o que há atrás do portão dela. */
  private revelaAlgo({ sala, celula, aberto }: Lugar): boolean {
    if (!aberto || celula.terreno.ligacoes.length === 0) return false;
    const vistas = (): number => sala.celulas.valores.filter(({ vista }) => vista).length;
    const [antes, voltar] = [vistas(), this.ensaio.marcarTudo()];
    this.ensaio.transportar(sala, celula.posicao);
    this.ensaio.jogo.visao.atualizar();
    const revela = vistas() > antes;
    voltar();
    return revela;
  }

  private temEnigma(sala: Sala): boolean {
    const { valores } = sala.celulas;
    return valores.some(ehPeca) && valores.some((celula) => this.juiz.falta(celula));
  }

  private lugaresDa(sala: Sala): Lugar[] {
    return this.alcance.lugares.filter((lugar) => lugar.sala === sala);
  }

  private sondar(lugar: Lugar): Gesto[] {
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
    const interessa = (lugar: Lugar): boolean => lugar.aberto && this.juiz.falta(lugar.celula);
    const { gestos, completa } = resolverEnigma(ensaio, interessa, TENTATIVAS_POR_META);
    voltar();
    const todos = [...preparo, ...gestos];
    return completa && this.juiz.avaliar(todos) > 0 ? todos[0] : undefined;
  }

  /** Um quebra-cabeça estragado pode ter conserto: alguém que, a pedido, põe tudo no lugar. */
  private recomecoDoEnigma(lugares: readonly Lugar[]): Gesto | undefined {
    const pedido = pecasEntre(lugares)
      .flatMap((lugar) => this.sondar(lugar))
      .find((um) => um.comandos?.length);
    return pedido && this.comecoDoEnigma(lugares, [pedido]);
  }
}

function pecasEntre(lugares: readonly Lugar[]): Lugar[] {
  return lugares.filter(({ aberto, celula }) => !aberto && ehPeca(celula)).slice(0, PECAS);
}

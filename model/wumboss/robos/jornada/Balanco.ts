import { Arma } from '../../Arma';
import { Passagem } from '../../entidades/terrenos/Passagem';
import type { Submundo } from '../../Submundo';
import { Alcance } from '../Alcance';
import { valorDoHeroi } from '../valores';
import { achadosEm, descreverSalas, posses } from './fatos';

/** Enquanto lhe sobra esta parte da vida, um arranhão não conta como perda. */
const VIDA_FOLGADA = 0.7;

/** Como vão as coisas em um momento. Comparando dois, o robô sabe se o que fez valeu a pena. */
export class Balanco {
  /** Aonde o herói chega. */
  readonly alcance: Alcance;
  /** As salas visitadas, e tudo de interessante a que ele chega. */
  readonly achados: readonly string[];
  /** Como estão os terrenos e as criaturas. */
  readonly mundo: string;
  /** Dois momentos com a mesma assinatura têm o mesmo futuro, ou quase. */
  readonly assinatura: string;
  /** Quanto valem a vida e a mochila. */
  readonly valor: number;
  private readonly posses: ReadonlySet<string>;
  /** Quantos há de cada item, fora a munição, que existe para ser gasta. */
  private readonly bens = new Map<string, number>();
  private readonly portas: ReadonlySet<object>;
  private readonly vida: number;
  private readonly ferido: boolean;
  private readonly hostis: number;
  private readonly aliados: number;

  /** @param jogo - O jogo, que não é alterado. */
  constructor(jogo: Submundo) {
    const { heroi } = jogo;
    const { salas } = jogo.caverna;
    this.alcance = new Alcance(jogo);
    const { lugares } = this.alcance;
    const visitadas = salas.filter(({ visitada }) => visitada).map(({ numero }) => `${numero}`);
    this.achados = [...visitadas, ...lugares.flatMap(achadosEm)].sort();
    const abertos = lugares.filter(({ aberto }) => aberto).map(({ celula }) => celula.terreno);
    this.portas = new Set(abertos.filter((terreno) => terreno instanceof Passagem));

    this.posses = new Set(posses(heroi));
    this.valor = valorDoHeroi(heroi);
    for (const { tipo, quantidade } of heroi.mochila) this.bens.set(tipo, quantidade);
    for (const item of heroi.mochila)
      if (item instanceof Arma) this.bens.delete(item.municao ?? '');
    this.vida = heroi.vida;
    this.ferido = heroi.vida < VIDA_FOLGADA * heroi.vidaMaxima;

    const personagens = salas.flatMap(({ personagens }) => personagens);
    this.hostis = personagens.filter(({ faccao }) => faccao === 'hostil').length;
    this.aliados = personagens.filter(({ faccao }) => faccao === 'aliada').length;
    this.mundo = descreverSalas(salas, jogo);
    this.assinatura = [this.mundo, ...this.achados, ...[...this.posses].sort()].join();
  }

  /** Diz se o herói tem algo que não tinha, um amigo a mais ou um inimigo a menos. */
  ganhouDesde(antes: Balanco): boolean {
    if (this.hostis < antes.hostis || this.aliados > antes.aliados) return true;
    return [...this.posses].some((posse) => !antes.posses.has(posse));
  }

  /** Diz se algo pode fazer falta depois: um item, um amigo, muita vida, a paz ou uma porta. */
  perdeuDesde(antes: Balanco): boolean {
    return (
      (this.ferido && this.vida < antes.vida) ||
      this.hostis > antes.hostis ||
      this.aliados < antes.aliados ||
      [...antes.bens].some(([tipo, quantidade]) => (this.bens.get(tipo) ?? 0) < quantidade) ||
      [...antes.portas].some((porta) => !this.portas.has(porta))
    );
  }
}

import { vizinhas } from '../../../model/grade/posicoes';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { Vigia } from '../../../model/nucleo/Vigia';
import { parearPortas, portasDe, type Porta } from '../../../model/wumboss/aventura/portas';
import { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import { Item } from '../../../model/wumboss/Item';
import type { Peca } from '../../../model/wumboss/Peca';
import { Personagem } from '../../../model/wumboss/Personagem';
import { MARCAS } from '../../../model/wumboss/Planta';
import { Terreno } from '../../../model/wumboss/Terreno';
import type { AventuraEscrita } from './lerAventura';
import type { SalaEscrita } from './SalaEscrita';
import { escreveu, podeAbrirSozinho, podeDarAlgo } from './talentos';

/** Uma casa de uma das salas. */
export interface Casa {
  /** A sala. */
  readonly sala: SalaEscrita;
  /** Onde ela fica. */
  readonly posicao: Posicao;
  /** O que foi desenhado nela. */
  readonly simbolo: string;
  /** A entidade desse símbolo, se ele não é uma marca. */
  readonly peca: Peca | undefined;
  /** A porta, se é uma. */
  porta?: Porta;
  /** A casa em que se chega por essa porta. */
  chegada?: Casa;
  /** Para cada símbolo que a aciona, as casas que o têm. */
  readonly fios: (readonly Casa[])[];
  /** Se ela aciona alguma coisa. */
  liga?: boolean;
}

/**
 * Até onde chega, em uma aventura, um herói que não morre e a quem tudo sai bem: toda criatura sai
 * da frente, e toda alavanca abre o seu portão. Se nem ele chega, alguém se enganou no arquivo.
 */
export class Percurso {
  /** Todas as casas, sala por sala, em ordem de leitura. */
  readonly casas: readonly Casa[];
  /** As casas em que ele pisa ou esbarra. */
  readonly tocadas = new Set<Casa>();
  /** As salas em que ele entra. */
  readonly salas = new Set<SalaEscrita>();
  /** O que ele traz ou encontra. */
  readonly pecas = new Set<Peca>();
  /** As portas trancadas e os portões que ele não consegue abrir. */
  barreiras: Casa[] = [];
  /** Quem ele acha que pode lhe dar qualquer item. Uma vaga de sorteio entra como o seu símbolo. */
  readonly doadores = new Set<Peca | string>();
  /** Quem joga. */
  readonly heroi: Heroi;
  private readonly grades = new Map<SalaEscrita, Casa[][]>();
  private readonly vigia = new Vigia();

  /**
   * @param escrita - Uma aventura sem erros.
   * @param catalogo - As entidades do jogo.
   */
  constructor(
    private readonly escrita: AventuraEscrita,
    { exemplares }: Catalogo<Peca>,
  ) {
    const heroi = exemplares.find(({ tipo }) => tipo === (escrita.aventura.heroi ?? 'heroi'));
    this.heroi = heroi instanceof Heroi ? heroi : new Heroi();
    for (const peca of exemplares) {
      if (this.heroi.itensIniciais.includes(peca.tipo)) this.pecas.add(peca);
    }
    for (const sala of escrita.salas) this.grades.set(sala, quadricular(sala));
    this.casas = [...this.grades.values()].flat(2);
    this.anotarPortas();
    this.anotarLigacoes();
    this.percorrer();
  }

  /** Diz se ele consegue o item que tem este id. */
  consegue(id: string): boolean {
    return this.doadores.size > 0 || [...this.pecas].some(({ tipo }) => tipo === id);
  }

  /** Diz se ele chega ao que há em uma casa, ou se o que há nela chega a ele, pela rocha. */
  encontra(casa: Casa): boolean {
    const atravessa = casa.peca instanceof Personagem && escreveu(casa.peca, 'podePisar');
    return this.tocadas.has(casa) || (atravessa && this.salas.has(casa.sala));
  }

  private percorrer(): void {
    const daPrimeira = this.casas.filter(({ sala }) => sala === this.escrita.salas[0]);
    const inicio =
      daPrimeira.find(({ simbolo }) => simbolo === MARCAS.inicio) ??
      daPrimeira.find(({ sala, simbolo }) => sala.legenda.recebeOHeroi(simbolo));
    // Cada volta abre o que a anterior tornou possível: uma chave achada, uma alavanca alcançada.
    for (let abertas = inicio ? [inicio] : []; abertas.length > 0;) {
      for (const casa of abertas) this.tocar(casa);
      for (const casa of abertas) {
        for (const outra of this.seguintes(casa)) {
          if (this.tocadas.has(outra)) continue;
          this.tocar(outra);
          if (casa.porta || !this.barra(outra)) abertas.push(outra);
          else if (outra.porta || (outra.peca && escreveu(outra.peca, 'aoSerAcionado'))) {
            this.barreiras.push(outra);
          }
        }
      }
      const fechadas = new Set(this.barreiras.filter((casa) => this.barra(casa)));
      abertas = this.barreiras.filter((casa) => !fechadas.has(casa));
      this.barreiras = [...fechadas];
    }
  }

  private seguintes({ sala, posicao, chegada }: Casa): Casa[] {
    return chegada ? [chegada] : vizinhas(posicao).flatMap((uma) => this.em(sala, uma) ?? []);
  }

  private tocar(casa: Casa): void {
    this.tocadas.add(casa);
    this.salas.add(casa.sala);
    const { peca, simbolo, liga } = casa;
    if (peca) this.pecas.add(peca);
    // Uma alavanca também recebe esbarrões, mas o que ela faz já está escrito na legenda.
    const generosa = peca && podeDarAlgo(peca) && !(liga && peca instanceof Terreno);
    if (generosa || (!peca && simbolo === MARCAS.item)) this.doadores.add(peca ?? simbolo);
  }

  private barra({ peca, porta, fios }: Casa): boolean {
    if (porta) return porta.trancada && !this.consegue('chave');
    if (!(peca instanceof Terreno) || podeAbrirSozinho(peca)) return false;
    const impede = this.vigia.tentar(peca, 'impedimento', () => peca.impedimento(this.heroi));
    if (impede === undefined) return false;
    return !escreveu(peca, 'aoSerAcionado') || !fios.some((origens) => this.aciona(origens));
  }

  /** Uma criatura anda, e um item que se mira age de longe: basta estar na mesma sala. */
  private aciona(origens: readonly Casa[]): boolean {
    const mira = [...this.pecas].some((peca) => peca instanceof Item && peca.tipoDeAlvo);
    return origens.some((casa) =>
      mira || casa.peca instanceof Personagem ? this.salas.has(casa.sala) : this.tocadas.has(casa),
    );
  }

  private anotarPortas(): void {
    for (const [ida, volta] of parearPortas(this.escrita.aventura.salas.flatMap(portasDe))) {
      const casa = this.em(this.chamada(ida.de), ida.casa);
      if (!casa) continue;
      casa.porta = ida;
      casa.chegada = this.em(this.chamada(volta.de), volta.soleira);
    }
  }

  private anotarLigacoes(): void {
    const casasCom = (simbolo: string, nome: string): Casa[] =>
      this.gradeDe(this.chamada(nome)).flatMap((linha) =>
        linha.filter((uma) => uma.simbolo === simbolo),
      );
    for (const { nome, legenda } of this.escrita.aventura.salas) {
      for (const [simbolo, verbete] of Object.entries(legenda)) {
        if (verbete.tipo === 'porta' || verbete.liga.length === 0) continue;
        const origens = casasCom(simbolo, nome);
        for (const origem of origens) origem.liga = true;
        for (const alvo of verbete.liga) {
          for (const destino of casasCom(alvo.simbolo, alvo.sala ?? nome))
            destino.fios.push(origens);
        }
      }
    }
  }

  private em(sala: SalaEscrita | undefined, { x, y }: Posicao): Casa | undefined {
    return this.gradeDe(sala)[y]?.[x];
  }

  private gradeDe(sala: SalaEscrita | undefined): Casa[][] {
    return (sala && this.grades.get(sala)) ?? [];
  }

  private chamada(nome: string): SalaEscrita | undefined {
    return this.escrita.salas.find((sala) => sala.nome === nome);
  }
}

function quadricular(sala: SalaEscrita): Casa[][] {
  return sala.linhas.map((linha, y) =>
    [...linha].map((simbolo, x) => {
      return { sala, posicao: { x, y }, simbolo, peca: sala.legenda.peca(simbolo), fios: [] };
    }),
  );
}

import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Planta } from '../../../model/wumboss/Planta';
import { citar } from '../../palavras';
import { conferirMedidas } from '../conferirMedidas';
import { Legenda } from '../Legenda';
import type { Campo, Fileira } from '../lerPlanilha';
import { arrumarNome } from '../nomeDoMapa';
import { conferirBorda, conferirInicio, lerCasa } from '../montarPlanta';
import type { Lugar, Revisao } from '../Revisao';
import type { VerbeteEscrito } from './lerLegenda';
import type { RascunhoDeSala } from './Rascunho';

/** Uma sala de aventura que ainda sabe em que linha e coluna do arquivo está cada casa. */
export class SalaEscrita implements Planta {
  readonly nome: string;
  readonly linhas: readonly string[];
  /** O que cada símbolo quer dizer aqui. Uma porta conta como parede. */
  readonly legenda: Legenda;
  /** Os símbolos que o desenho usa. */
  readonly usados: ReadonlySet<string>;
  private readonly casas: readonly Fileira[];

  /**
   * Lê o desenho, e anota o que está errado nele.
   *
   * @param rascunho - As linhas da sala.
   * @param verbetes - A legenda dela, somada à que vale em todas.
   * @param catalogo - As entidades do jogo.
   * @param revisao - Onde anotar os problemas.
   */
  constructor(
    readonly rascunho: RascunhoDeSala,
    readonly verbetes: ReadonlyMap<string, VerbeteEscrito>,
    catalogo: Catalogo<Peca>,
    private readonly revisao: Revisao,
  ) {
    const { nome, desenho } = rascunho;
    this.nome = arrumarNome(nome.texto.replace(/^["“]([^"“”]+)["”]$/, '$1'));
    const parede = catalogo.exemplares.find(({ tipo }) => tipo === 'parede');
    const pecas = [...verbetes].flatMap(([simbolo, { peca = parede }]) =>
      peca ? [[simbolo, peca] as const] : [],
    );
    this.legenda = new Legenda(catalogo, new Map(pecas));

    if (!nome.texto) revisao.erro(nome, 'Falta o nome da sala. É por ele que as portas a acham.');
    if (desenho.length > 0) conferirMedidas({ desenho, tamanho: undefined }, revisao);
    else revisao.erro(nome, 'Falta o desenho desta sala: um retângulo cercado de paredes ("P").');

    const desconhecidos = new Set<string>();
    this.casas = desenho.map((fileira) => fileira.map((casa) => this.ler(casa, desconhecidos)));
    conferirBorda(this.casas, this.legenda, revisao);
    conferirInicio(this.casas.flat(), this.legenda, revisao);
    this.linhas = this.casas.map((fileira) => fileira.map(({ texto }) => texto).join(''));
    this.usados = new Set(this.casas.flat().map(({ texto }) => texto));
  }

  /** Onde uma casa está no arquivo. */
  lugarDe({ x, y }: Posicao): Lugar {
    return this.casas[y]?.[x] ?? this.rascunho.nome;
  }

  /** A entidade desenhada em uma casa. As marcas, como o `@`, não são nenhuma. */
  pecaEm({ x, y }: Posicao): Peca | undefined {
    return this.legenda.peca(this.casas[y]?.[x]?.texto ?? '');
  }

  private ler(casa: Campo, desconhecidos: Set<string>): Campo {
    const { texto } = casa;
    if (!texto || this.legenda.reconhecer(texto)) return lerCasa(casa, this.legenda, this.revisao);
    if (!desconhecidos.has(texto)) {
      const conserto =
        texto.length > 1
          ? 'Cada casa leva um caractere só, que não pode ser emoji.'
          : `Explique-o embaixo do desenho, como em "${texto}: goblin" ou "${texto}: porta para SALA".`;
      this.revisao.erro(casa, `Não conheço o símbolo ${citar(texto)}. ${conserto}`);
    }
    desconhecidos.add(texto);
    return casa;
  }
}

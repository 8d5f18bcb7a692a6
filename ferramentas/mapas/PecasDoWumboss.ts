import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Posicao } from '../../model/nucleo/Posicao';
import { ladoDe } from '../../model/wumboss/aventura/portas';
import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Goblin } from '../../model/wumboss/entidades/inimigos/Goblin';
import { Elixir } from '../../model/wumboss/entidades/itens/Elixir';
import { Chao } from '../../model/wumboss/entidades/terrenos/Chao';
import { Passagem } from '../../model/wumboss/entidades/terrenos/Passagem';
import type { Categoria, Peca } from '../../model/wumboss/Peca';
import { MARCAS } from '../../model/wumboss/Planta';
import type { Terreno } from '../../model/wumboss/Terreno';
import type { Arte } from '../../view/comum/arte/Arte';
import { pintarTerreno } from '../../view/wumboss/cena/cenario/ladrilhos';
import { PORTAS, type CatalogoDoEditor } from './catalogo/CatalogoDoEditor';
import { porSimbolo, type PecaDaPaleta, type Trecho } from './JogoDeMapas';
import { simboloEm, type Linhas } from './Mapa';
import { casasDo } from './tracos';

const CRIACOES = 'Suas criações';
const GRUPOS: Partial<Record<Categoria, string>> = {
  terreno: 'Herói e terrenos',
  habitante: 'Habitantes',
  inimigo: 'Inimigos',
  item: 'Itens',
};
const MAIS_USADOS = ['chao', 'parede', 'saida'];
const CHAO = new Chao();

/** A paleta de uma sala do Wumboss, avulsa ou de aventura. Ela acompanha o laboratório. */
export class PecasDoWumboss {
  private de: Catalogo<Peca> | undefined;
  private pecas = new Map<string, PecaDaPaleta>();
  private readonly terrenos = new Map<string, Terreno>();

  /**
   * @param catalogo - As entidades.
   * @param letraDe - Com que letra se pinta cada uma. A que não tem fica de fora.
   */
  constructor(
    private readonly catalogo: CatalogoDoEditor,
    private readonly letraDe: (ficha: Ficha) => string | undefined,
  ) {}

  /** As peças. É o mesmo objeto enquanto o catálogo não muda. */
  get paleta(): ReadonlyMap<string, PecaDaPaleta> {
    this.atualizar();
    return this.pecas;
  }

  /** Pinta os terrenos de um trecho. */
  pintarFundo(tela: CanvasRenderingContext2D, arte: Arte, linhas: Linhas, trecho: Trecho): void {
    this.atualizar();
    const terrenoEm = (casa: Posicao): Terreno => {
      const letra = simboloEm(linhas, casa) ?? '';
      if (letra !== PORTAS.aberta && letra !== PORTAS.trancada)
        return this.terrenos.get(letra) ?? CHAO;
      const lado = ladoDe(casa, { nome: '', linhas }) ?? 'norte';
      return Object.assign(new Passagem(), { lado, trancada: letra === PORTAS.trancada });
    };
    const celula = (casa: Posicao): { terreno: Terreno } => ({ terreno: terrenoEm(casa) });
    const conhece = (casa: Posicao): boolean => simboloEm(linhas, casa) !== undefined;
    const planta = { sala: { numero: 1, celula }, visao: { conhece } };
    for (const casa of casasDo(trecho)) pintarTerreno(tela, casa, planta, arte);
  }

  private atualizar(): void {
    const { atual } = this.catalogo;
    if (atual === this.de) return;
    this.de = atual;
    this.terrenos.clear();
    const raridade = ({ tipo }: Peca): number => Number(!MAIS_USADOS.includes(tipo));
    const entidades = [...atual.exemplares].sort((a, b) => raridade(a) - raridade(b));
    const vaga = true;
    const pecas: PecaDaPaleta[] = [
      { simbolo: MARCAS.inicio, nome: 'Herói', grupo: GRUPOS.terreno, ficha: Heroi.ficha },
      ...entidades.flatMap((peca) => this.descrever(peca) ?? []),
      {
        vaga,
        simbolo: MARCAS.inimigo,
        nome: 'Inimigo sorteado',
        grupo: GRUPOS.inimigo,
        ficha: Goblin.ficha,
      },
      {
        vaga,
        simbolo: MARCAS.item,
        nome: 'Item sorteado',
        grupo: GRUPOS.item,
        ficha: Elixir.ficha,
      },
      { simbolo: PORTAS.aberta, nome: 'Porta' },
      { simbolo: PORTAS.trancada, nome: 'Porta trancada' },
    ];
    const grupos = [CRIACOES, ...Object.values(GRUPOS), undefined];
    const deste = pecas.filter(({ grupo }) => grupo || this.letraDe(Passagem.ficha));
    this.pecas = porSimbolo(grupos.flatMap((um) => deste.filter(({ grupo }) => grupo === um)));
  }

  private descrever(peca: Peca): PecaDaPaleta | undefined {
    const { ficha } = peca;
    const [simbolo, grupo] = [this.letraDe(ficha), GRUPOS[peca.categoria]];
    if (!simbolo || !grupo || peca instanceof Passagem) return undefined;
    // Um terreno oculto passa por chão no jogo. No editor, o desenho dele vai por cima.
    const ehFundo = peca.categoria === 'terreno' && !peca.oculto;
    if (ehFundo) this.terrenos.set(simbolo, peca);
    const criacao = this.catalogo.ehCriacao(ficha.id);
    const descricao = { simbolo, nome: ficha.nome, grupo: criacao ? CRIACOES : grupo };
    return ehFundo ? descricao : { ...descricao, ficha };
  }
}

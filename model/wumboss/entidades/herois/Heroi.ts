import { distancia } from '../../../grade/posicoes';
import type { Entidade } from '../../../nucleo/Entidade';
import { JogadaRecusada } from '../../../nucleo/erros/JogadaRecusada';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Arma } from '../../Arma';
import { Criatura } from '../../Criatura';
import type { Item } from '../../Item';
import { nome } from '../../meuNome';
import type { Modificador } from '../../Modificador';
import type { Personagem } from '../../Personagem';
import type { Submundo } from '../../Submundo';

/** Quem caiu no buraco. Sozinho, é fraco: a força dele vem do que carrega. */
export class Heroi extends Criatura {
  static readonly ficha: Ficha = {
    id: 'heroi',
    nome,
    descricao: 'Caiu no buraco só com uma faquinha, e aguenta bastante pancada.',
    simbolo: '@',
    emoji: '🤠',
  };

  /** Distingue o herói das outras peças do jogo. */
  readonly categoria = 'heroi';
  readonly vidaMaxima: number = 10;
  readonly defesa: number = 1;
  /** Os ids do que ele traz ao cair. A primeira arma já vem na mão. */
  readonly itensIniciais: readonly string[] = ['faquinha'];
  /** Até onde ele enxerga sem ajuda. */
  protected readonly visaoNatural: number = 3;
  /** Contra uma defesa alta, o golpe dele não faz nada. */
  protected readonly danoMinimo = 0;
  protected readonly faccaoInicial = 'aliada';
  /** O que ele carrega, na ordem em que pegou. */
  mochila: readonly Item[] = [];
  /** Quem ou o que o derrotou, como "o Orc". Fica vazio enquanto ele vive. */
  algoz = '';
  private armaNaMao: Arma | undefined = undefined;

  /** A arma que está na mão. */
  get arma(): Arma | undefined {
    const { armaNaMao, mochila } = this;
    return armaNaMao && mochila.includes(armaNaMao) ? armaNaMao : undefined;
  }

  /** O ataque dele é o da arma. */
  get ataque(): number {
    return this.arma?.ataque ?? 0;
  }

  /** O raio da sua visão, em casas. */
  get visao(): number {
    return this.visaoNatural + this.bonusDe('visao');
  }

  /** Se carrega algo que revela a caverna. */
  get temMapa(): boolean {
    return this.mochila.some((item) => item.revelaACaverna);
  }

  /** Além dos efeitos, valem os itens da mochila. */
  protected override get modificadores(): readonly Modificador[] {
    return this.efeitos.length === 0 ? this.mochila : [...this.mochila, ...this.efeitos];
  }

  /** O item deste tipo que está na mochila, se houver. */
  procurar(tipo: string): Item | undefined {
    return this.mochila.find((item) => item.tipo === tipo);
  }

  /** Põe um item na mochila. Duas armaduras não protegem mais que uma: só as pilhas crescem. */
  guardar(item: Item): void {
    const igual = this.procurar(item.tipo);
    if (!igual) this.mochila = [...this.mochila, item];
    else if (igual.empilhavel) igual.quantidade += item.quantidade;
    const guardado = igual ?? item;
    if (!this.arma && guardado instanceof Arma) this.empunhar(guardado);
  }

  /** Tira da mochila uma unidade de um item. */
  gastar(tipo: string): void {
    const item = this.procurar(tipo);
    if (!item) return;
    if (item.quantidade > 1) item.quantidade--;
    else this.largar(item);
  }

  /** Tira um item da mochila, com a pilha inteira. */
  largar(item: Item): void {
    this.mochila = this.mochila.filter((outro) => outro !== item);
    if (item === this.armaNaMao) this.armaNaMao = undefined;
  }

  /** Passa a atacar com esta arma da mochila. */
  empunhar(arma: Arma): void {
    this.armaNaMao = arma;
  }

  /** A quantos passos uma arma chega nas mãos dele. Sem nenhuma, o soco chega a um. */
  alcanceCom(arma: Arma | undefined): number {
    return arma?.alcance ?? 1;
  }

  /** Diz se a arma na mão chega a esta casa. */
  alcanca(casa: Posicao, jogo: Submundo): boolean {
    const perto = distancia(this.posicao, casa) <= this.alcanceCom(this.arma);
    return perto && jogo.sala.haVistaLivre(this.posicao, casa);
  }

  /** Ataca com a arma na mão, se ela alcançar o alvo e tiver munição. */
  atacar(alvo: Personagem, jogo: Submundo): void {
    const { arma } = this;
    if (!this.alcanca(alvo.posicao, jogo)) {
      throw new JogadaRecusada(`Daqui você não alcança ${alvo.nomeComArtigo}. Chegue mais perto.`);
    }
    if (arma && !jogo.vigia.perguntar(arma, 'estaCarregada', this)) {
      throw new JogadaRecusada(`Não há munição para ${arma.nomeComArtigo}. Equipe outra arma.`);
    }
    if (arma?.municao) this.gastar(arma.municao);
    this.golpear(alvo, jogo);
    if (arma && this.viva) jogo.vigia.tentar(arma, 'aoAcertar', () => arma.aoAcertar(alvo, jogo));
  }

  /** Anda, e pega o que houver no chão. */
  override andar(para: Posicao, jogo: Submundo): void {
    super.andar(para, jogo);
    if (!this.viva) return;
    for (const item of jogo.sala.celula(this.posicao).itens) {
      jogo.sala.retirar(item);
      this.pegar(item, jogo);
    }
  }

  /** Recebe um item, do chão ou das mãos de alguém. */
  pegar(item: Item, jogo: Submundo): void {
    jogo.anunciar('pegou', { item, quantidade: item.quantidade });
    jogo.vigia.tentar(item, 'aoSerPego', () => item.aoSerPego(this, jogo));
  }

  /** É o fim da partida. */
  protected morrer(causa: Entidade, jogo: Submundo): void {
    this.algoz = causa.nomeComArtigo;
    jogo.terminar('derrota');
  }
}

import { Efeito } from '../../model/wumboss/Efeito';
import { Inimigo } from '../../model/wumboss/Inimigo';

export class Praga extends Efeito {
  static readonly ficha = { id: 'teste-praga', nome: 'Praga', emoji: '🌀' };
  duracao = 30;
  autor;
  override aCadaTurno() {
    // Mexe no autor mesmo que ele tenha ficado em outra sala, ou já tenha caído.
    this.autor.ecos.push(this.turnosRestantes);
  }
}

/** Usa todo tipo de campo que um jogo salvo promete guardar. */
export class Bruxa extends Inimigo {
  static readonly ficha = {
    id: 'teste-bruxa',
    nome: 'Bruxa',
    artigo: 'a',
    simbolo: 'Ж',
    emoji: '🧙',
    frequencia: 20,
  };
  vidaMaxima = 3;
  ataque = 1;
  defesa = 0;
  alvo;
  roubado;
  praga;
  lar;
  chao;
  colegas = new Set();
  diario = new Map();
  ecos: number[] = [];
  paciencia: number | undefined = 2;
  extremos = { perto: 0, longe: 0, nada: 0 };
  rir = () => this.ecos.length;

  override agir(jogo) {
    const { heroi, sala } = jogo;
    this.alvo = heroi;
    this.lar = sala;
    this.chao = [sala.celula(this.posicao), sala.celula(this.posicao).terreno];
    this.colegas = new Set(sala.inimigos);
    this.diario.set(jogo.turno % 3, {
      onde: heroi.posicao,
      arma: heroi.arma,
      sorte: jogo.sorteio.inteiro(0, 9),
    });
    this.paciencia = this.paciencia ? this.paciencia - 1 : undefined;
    this.extremos = { perto: -0, longe: Infinity, nada: NaN };
    if (!this.praga) {
      this.praga = Object.assign(new Praga(), { autor: this });
      heroi.receberEfeito(this.praga);
    }
    if (!this.roubado && heroi.mochila.length > 2) {
      this.roubado = heroi.mochila.at(-1);
      heroi.mochila = heroi.mochila.slice(0, -1);
    }
    super.agir(jogo);
  }

  override aoMorrer(jogo) {
    if (this.roubado) jogo.fazerSurgir(this.roubado, this.posicao);
  }
}

export class Pele {
  constructor(
    public dono,
    public cores,
  ) {}
}

/** Usa tudo o que a versão 2 do jogo salvo acrescentou. */
export class Camaleao extends Inimigo {
  static readonly ficha = { id: 'teste-camaleao', nome: 'Camaleão', simbolo: 'Ц', emoji: '🦎' };
  static trocas = 0;
  vidaMaxima = 3;
  ataque = 1;
  defesa = 0;
  cores: object[] = [];
  pele;
  sorteio;

  override agir(jogo) {
    this.sorteio = jogo.sorteio;
    this.cores.push({ $: ++Camaleao.trocas });
    this.pele = new Pele(this, this.cores);
  }
}

// Peças que nenhum robô conhece, escritas como quem estuda as escreveria.
import { Acervo } from '../../../../model/wumboss/Acervo';
import {
  Acao,
  CASA,
  criarPartida,
  DIRECAO,
  direcaoEntre,
  Habitante,
  Inimigo,
  Item,
  JogadaRecusada,
  Terreno,
  vizinha,
} from '../../../../src/biblioteca';
import { carregarCatalogo } from '../../../../src/wumboss/conteudo';
import { catalogoFixo } from '../../../apoio/partidas';

const ficha = (id: string) => ({ id, nome: id, emoji: '🙂' });

class Alavanca extends Terreno {
  static readonly ficha = { ...ficha('alavanca'), artigo: 'a' };
  override readonly solido = true;
  private puxada = false;
  override get pose() {
    return this.puxada ? 'puxada' : 'normal';
  }
  override aoEsbarrar(_heroi, jogo) {
    this.puxada = !this.puxada;
    jogo.acionar(this, this.puxada);
  }
}

class Grade extends Terreno {
  static readonly ficha = ficha('grade');
  private ativos = 0;
  override impedimento() {
    return this.ativos < this.fiosQueChegam ? 'Fechada.' : undefined;
  }
  override aoSerAcionado(ativo) {
    this.ativos += ativo ? 1 : -1;
  }
}

/** Fechado, tapa também a vista. */
class Rochedo extends Terreno {
  static readonly ficha = ficha('rochedo');
  override solido = true;
  override aoSerAcionado(ativo, jogo) {
    this.solido = !ativo;
    jogo.visao.atualizar();
  }
}

class Placa extends Terreno {
  static readonly ficha = ficha('placa');
  private pisada = false;
  override aoFimDoTurno(jogo) {
    const pisada = jogo.sala.celula(this.posicao).criatura !== undefined;
    if (pisada !== this.pisada) jogo.acionar(this, (this.pisada = pisada));
  }
}

class Fosso extends Terreno {
  static readonly ficha = ficha('fosso');
  override get aceitaInimigos() {
    return false;
  }
  override impedimento() {
    return 'É fundo.';
  }
}

class Sino extends Fosso {
  static override readonly ficha = ficha('sino');
}

class Altar extends Terreno {
  static readonly ficha = ficha('altar');
  override readonly solido = true;
  override aoEsbarrar(heroi, jogo) {
    if (heroi.procurar('joia')) jogo.terminar('vitoria');
  }
}

export class Caixote extends Habitante {
  static readonly ficha = { ...ficha('caixote'), simbolo: '*' };
  override aoEsbarrar(heroi, jogo) {
    const aqui = this.posicao;
    const adiante = vizinha(aqui, direcaoEntre(heroi.posicao, aqui));
    if (!this.cabeEm(adiante, jogo)) throw new JogadaRecusada('Emperrou.');
    this.andar(adiante, jogo);
    heroi.andar(aqui, jogo);
  }
}

/** Emperrado, aceita voltar a uma casa de onde ainda dá para empurrá-lo. */
class Barril extends Caixote {
  static override readonly ficha = { ...ficha('barril'), simbolo: '%' };
  override aoEsbarrar(heroi, jogo) {
    const adiante = vizinha(this.posicao, direcaoEntre(heroi.posicao, this.posicao));
    if (this.cabeEm(adiante, jogo)) super.aoEsbarrar(heroi, jogo);
    else this.conversar(jogo);
  }
  protected override falar(_assunto, jogo) {
    const fazer = () => this.andar({ x: 2, y: 2 }, jogo);
    return { texto: 'Emperrou.', respostas: [{ texto: 'Deixa.' }, { texto: 'Volte.', fazer }] };
  }
}

class Mascate extends Habitante {
  static readonly ficha = ficha('mascate');
  protected readonly estoque: string[] = ['espada'];
  protected override falar(assunto, jogo) {
    const vender = (tipo) => ({
      texto: tipo,
      fazer: () => {
        this.cobrar('moeda', 1, jogo);
        this.entregar(tipo, 1, jogo);
      },
    });
    if (assunto === 'loja') return { texto: 'Escolha.', respostas: this.estoque.map(vender) };
    const xingar = { texto: 'Ladrão!', fazer: () => this.mudarDeFaccao('hostil', jogo) };
    return { texto: 'Olá.', respostas: [xingar, { texto: 'O que vende?', assunto: 'loja' }] };
  }
}

class Bazar extends Mascate {
  static override readonly ficha = ficha('bazar');
  protected override readonly estoque = ['armadura', 'chave', 'espada'];
}

/** Abre a grade a quem acerta duas perguntas seguidas, e nunca mais fala com quem o ofende. */
class Porteiro extends Habitante {
  static readonly ficha = ficha('porteiro');
  private calado = false;
  protected override falar(assunto, jogo) {
    if (this.calado) return { texto: '…' };
    const ofender = { texto: 'Não amole.', fazer: () => (this.calado = true) };
    const abrir = () => {
      this.calado = true;
      jogo.acionar(this);
    };
    if (assunto === 'senha')
      return { texto: 'E a senha?', respostas: [ofender, { texto: 'Abre-te.', fazer: abrir }] };
    return { texto: 'Quem é?', respostas: [ofender, { texto: 'Um amigo.', assunto: 'senha' }] };
  }
}

class Tagarela extends Habitante {
  static readonly ficha = ficha('tagarela');
  protected override falar() {
    return { texto: 'Que calor.', respostas: [{ texto: 'Pois é.', assunto: 'inicio' }] };
  }
}

class Cao extends Habitante {
  static readonly ficha = ficha('cao');
  protected override readonly faccaoInicial = 'aliada';
  override readonly ataque = 1;
}

/** Nenhuma arma o fere. */
class Golem extends Inimigo {
  static readonly ficha = ficha('golem');
  readonly vidaMaxima = 4;
  readonly ataque = 2;
  readonly defesa = 99;
}

class Moeda extends Item {
  static readonly ficha = ficha('moeda');
  override readonly empilhavel = true;
}

class Joia extends Item {
  static readonly ficha = ficha('joia');
}

class Estilingue extends Item {
  static readonly ficha = ficha('estilingue');
  override readonly verbo = 'usar';
  override readonly tipoDeAlvo = CASA;
  override readonly turnosDeUso = 1;
  override usar(_heroi, jogo, casa) {
    const { terreno, criatura } = jogo.sala.celula(casa);
    if (terreno instanceof Sino) jogo.acionar(terreno);
    criatura?.receberDano(2, this, jogo);
  }
}

class Entulho extends Terreno {
  static readonly ficha = ficha('entulho');
  override readonly solido = true;
}

export class Cavar extends Acao {
  readonly verbo = 'cavar';
  readonly descricao = 'tira o entulho do caminho';
  override readonly parametros = [DIRECAO];
  executar(jogo, direcao) {
    const celula = jogo.sala.celula(vizinha(jogo.heroi.posicao, direcao));
    if (!(celula.terreno instanceof Entulho)) throw new JogadaRecusada('Não há entulho aí.');
    celula.trocarTerreno(jogo.fabrica.criar('chao', 'terreno'));
  }
}

const TERRENOS = [Alavanca, Grade, Rochedo, Placa, Fosso, Sino, Altar, Entulho];
const OUTRAS = [
  Barril,
  Caixote,
  Mascate,
  Bazar,
  Porteiro,
  Tagarela,
  Cao,
  Golem,
  Moeda,
  Joia,
  Estilingue,
];
const LEGENDA = `#: grade\n~: fosso\nO: caixote\n$: moeda\nJ: joia\nM: mascate\nT: tagarela\nC: cao\nE: estilingue\n`;

/** Começa uma aventura com estas peças. No texto, a barra vale por uma linha nova. */
export function abrirAventura(texto: string, ...acoes) {
  const { classes } = catalogoFixo(...TERRENOS, ...OUTRAS);
  const catalogo = new Acervo(classes, [...carregarCatalogo().acoes, ...acoes]);
  const linhas = texto.split(/[/\n]/).map((linha) => linha.trim());
  return criarPartida({ aventura: LEGENDA + linhas.join('\n'), catalogo, semente: 'teste' });
}

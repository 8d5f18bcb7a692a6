import { describe, expect, it } from 'vitest';
import { desobstruir } from '../../../model/wumboss/expedicao/desobstruir';
import { ligar } from '../../../model/wumboss/regras/ligacoes';
import { copiarJogo } from '../../../model/wumboss/retratos/restaurar';
import { retratar } from '../../../model/wumboss/retratos/Retratista';
import {
  criarPartida,
  direcaoEntre,
  Habitante,
  JogadaRecusada,
  Terreno,
  vizinha,
} from '../../../src/biblioteca';
import { salvarJogo } from '../../../src/wumboss/jogoSalvo';
import { abrir, abrirSala, dar } from '../../apoio/partidas';
import { carregar, raizCom } from '../../salvamento/apoio';

const ficha = (id, simbolo) => ({ id: `teste-${id}`, nome: id, simbolo, emoji: '🙂' });

class Mercador extends Habitante {
  static readonly ficha = ficha('mercador', '$');
  override readonly ataque = 3;

  protected override falar(assunto, jogo) {
    if (assunto === 'fim') return { texto: 'Volte sempre.' };
    const comprar = () => {
      this.cobrar('faquinha', 1, jogo);
      this.entregar('espada', 1, jogo);
    };
    return {
      texto: 'Troco.',
      respostas: [
        { texto: 'Quero.', fazer: comprar, assunto: 'fim' },
        { texto: 'Ladrão!', fazer: () => this.mudarDeFaccao('hostil', jogo) },
      ],
    };
  }
}

class Cao extends Habitante {
  static readonly ficha = ficha('cao', '%');
  protected override readonly faccaoInicial = 'aliada';
  override readonly ataque = 1;
}

class Pedra extends Habitante {
  static readonly ficha = ficha('pedra', '*');

  override aoEsbarrar(heroi, jogo) {
    const aqui = this.posicao;
    const adiante = vizinha(aqui, direcaoEntre(heroi.posicao, aqui));
    if (!this.cabeEm(adiante, jogo)) throw new JogadaRecusada('Emperrou.');
    this.andar(adiante, jogo);
    heroi.andar(aqui, jogo);
  }
}

class Alavanca extends Terreno {
  static readonly ficha = ficha('alavanca', '/');
  override readonly solido = true;

  override aoEsbarrar(_heroi, jogo) {
    jogo.acionar(this);
  }
}

class Portao extends Terreno {
  static readonly ficha = ficha('portao', '#');
  private acionado = 0;

  override impedimento() {
    return this.acionado < this.fiosQueChegam ? 'Fechado.' : undefined;
  }

  override aoSerAcionado() {
    this.acionado++;
  }
}

describe('um mercador', () => {
  it('conversa em vez de apanhar, e a resposta não gasta o turno', () => {
    const { jogar, jogo, mensagens } = abrirSala('@$>', {}, Mercador);
    jogar('leste');
    expect(mensagens.at(-1)).toBe(
      'mercador: Troco.\n  responder 1: Quero.\n  responder 2: Ladrão!',
    );
    jogar('olhar,responder 3');
    expect(mensagens.at(-1)).toBe('Responda com um número de 0 a 2.');
    jogar('1');
    expect(mensagens.at(-1)).toBe('mercador: Volte sempre.');
    expect([jogo.heroi.arma?.tipo, jogo.turno, jogo.conversa]).toEqual(['espada', 1, undefined]);
  });

  it('recusa quem não pode pagar, e a conversa continua aberta', () => {
    const { jogar, jogo, mensagens } = abrirSala('@$>', {}, Mercador);
    jogar('leste,1,leste');
    const antes = mensagens.length;
    jogar('1');
    expect(mensagens.slice(antes)).toEqual(['Isso custa Faquinha ×1, e você tem 0.']);
    expect(jogo.conversa?.texto).toBe('Troco.');
  });

  it.each(['esperar', 'responder 0', 'oeste'])('para de esperar depois de "%s"', (comando) => {
    const { jogar, mensagens } = abrirSala('_@$>', {}, Mercador);
    jogar(`leste,${comando},1`);
    expect(mensagens.at(-1)).toBe('Ninguém está esperando uma resposta.');
  });

  it('continua a conversa depois de desfazer, de carregar e em uma cópia', () => {
    const { jogar, jogo, mesa } = abrirSala('@$>', {}, Mercador);
    jogar('leste');
    const aberta = retratar(jogo);
    jogar('1,desfazer');
    expect(retratar(jogo)).toEqual(aberta);
    const copia = copiarJogo(jogo);
    expect(copia.conversa?.com).toBe(copia.sala.personagens[0]);
    const outra = carregar(raizCom(Mercador), salvarJogo(mesa));
    outra.jogar('1');
    expect([outra.jogo.heroi.arma?.tipo, outra.avisos]).toEqual(['espada', []]);
  });

  it('não impede a vitória nem é alvo, a não ser que vire hostil', () => {
    const pacifico = abrirSala('$@g', {}, Mercador);
    pacifico.jogar('atacar oeste');
    expect(pacifico.mensagens.at(-1)).toMatch(/Não há inimigo/);
    pacifico.jogar('leste');
    expect(pacifico.jogo.situacao).toBe('vitoria');

    const { jogar, jogo } = abrirSala('$@s', {}, Mercador);
    jogar('oeste,2,leste');
    expect([jogo.situacao, jogo.heroi.vida]).toEqual(['jogando', 5]);
    jogar('oeste');
    expect(jogo.sala.hostis[0].vida).toBe(8);
  });
});

describe('um aliado', () => {
  it('troca de lugar com o herói, e não atrapalha ir nem explorar', () => {
    const { jogar, jogo } = abrirSala('@%__________>', {}, Cao);
    const [cao] = jogo.sala.personagens;
    jogar('leste');
    expect([jogo.heroi.posicao.x, cao.posicao.x, cao.vida]).toEqual([2, 1, 10]);
    jogar('ir 5 1');
    expect([jogo.heroi.posicao.x, cao.posicao.x]).toEqual([5, 4]);
    jogar('explorar');
    expect(jogo.heroi.posicao.x).toBe(10);
  });

  it('briga com os hostis, que revidam, e a vitória dele vale', () => {
    const { jogar, jogo } = abrirSala('@%g', {}, Cao);
    const [cao] = jogo.sala.personagens;
    jogar('esperar,esperar');
    expect([jogo.situacao, cao.vida, jogo.heroi.vida]).toEqual(['vitoria', 8, 10]);
  });

  it('passa pelas portas, e um neutro fica', () => {
    const { jogo } = abrir({}, Cao, Mercador);
    const primeira = jogo.sala;
    for (const { id } of [Cao.ficha, Mercador.ficha]) {
      const casa = primeira.casaLivrePertoDe(jogo.heroi.posicao);
      jogo.fazerSurgir(jogo.fabrica.criar(id, 'habitante'), casa);
    }
    primeira.passagens[0].aoPisar(jogo.heroi, jogo);
    const habitantes = (sala) => sala.personagens.filter((um) => um instanceof Habitante);
    expect(habitantes(jogo.sala)).toEqual([expect.any(Cao)]);
    expect(habitantes(primeira)).toEqual([expect.any(Mercador)]);
  });

  it('pode ser um inimigo que mudou de lado, e aí deixa de usar o ataque que tinha', () => {
    const { jogar, jogo } = abrirSala('@co');
    const [gatinho] = jogo.sala.inimigos;
    gatinho.mudarDeFaccao('aliada', jogo);
    jogar('esperar,esperar,esperar');
    expect([jogo.situacao, jogo.heroi.vida]).toEqual(['vitoria', 10]);
  });

  it('o último hostil que faz as pazes dá a vitória', () => {
    const { jogo } = abrirSala('@_o');
    jogo.sala.inimigos[0].mudarDeFaccao('neutra', jogo);
    expect([jogo.situacao, jogo.inimigosDerrotados]).toEqual(['vitoria', 0]);
  });
});

it('uma pedra desliza até emperrar, e emperrada não gasta o turno', () => {
  const { jogar, jogo, mensagens } = abrirSala('>@*_', {}, Pedra);
  jogar('leste,leste');
  expect([jogo.heroi.posicao.x, jogo.turno, mensagens.at(-1)]).toEqual([3, 1, 'Emperrou.']);
});

it('uma alavanca abre o portão a que está ligada, também pelo clique', () => {
  const { jogar, jogo, mensagens } = abrirSala('/_@#>', {}, Alavanca, Portao);
  const terreno = (x) => jogo.sala.celula({ x, y: 1 }).terreno;
  ligar(terreno(1), terreno(4));
  dar(jogo, 'tocha');
  jogar('leste');
  expect(mensagens.at(-1)).toBe('Fechado.');
  jogar('ir 1 1,ir 5 1');
  expect(jogo.situacao).toBe('vitoria');
});

it('na expedição, um habitante sorteado não fecha um corredor', () => {
  const { sala } = abrirSala('@$_$_ _P___', {}, Mercador).jogo;
  desobstruir(sala);
  expect(sala.personagens.map(({ posicao }) => posicao.x)).toEqual([4]);
});

it('o conselho contra um inimigo não cita as armas das aventuras', () => {
  const { jogo } = criarPartida({ sala: 'PPPPP\nP@_oP\nPPPPP' });
  const armas = jogo.prever(jogo.sala.inimigos[0]).recursos.map(({ arma }) => arma.tipo);
  expect(armas).toContain('espada');
  expect(armas).not.toContain('colher-de-angico');
});

it('as casas que um habitante ameaça são marcadas, como as de uma bomba', () => {
  class Bomba extends Habitante {
    static readonly ficha = ficha('bomba', '§');
    override get casasAmeacadas() {
      return [vizinha(this.posicao, 'oeste')];
    }
  }
  const { bussola } = abrirSala('_@§>', {}, Bomba).jogo;
  expect([bussola.casasEmPerigo, bussola.fugas]).toEqual([[{ x: 2, y: 1 }], ['oeste']]);
});

it('um id mal escrito em cobrar é dito como defeito, e não como falta de dinheiro', () => {
  class Distraido extends Habitante {
    static readonly ficha = ficha('distraido', '§');
    protected override falar(_assunto, jogo) {
      return {
        texto: 'Oi.',
        respostas: [{ texto: 'Oi.', fazer: () => this.cobrar('Flecha', 1, jogo) }],
      };
    }
  }
  const { jogar, mensagens } = abrirSala('@§>', { toleraDefeitos: true }, Distraido);
  jogar('leste,1');
  expect(mensagens.at(-1)).toMatch(/"fazer": Não existe item com o id "Flecha"/);
});

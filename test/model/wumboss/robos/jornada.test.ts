import { describe, expect, it } from 'vitest';
import { simular } from '../../../../ferramentas/terminal/simulacao';
import { escreverComando } from '../../../../model/nucleo/Comando';
import { copiarJogo } from '../../../../model/wumboss/retratos/restaurar';
import { retratar } from '../../../../model/wumboss/retratos/Retratista';
import { sugerirJogada } from '../../../../model/wumboss/robos/dica/sugerirJogada';
import { Ensaio } from '../../../../model/wumboss/robos/Ensaio';
import { jogarAteOFim } from '../../../../model/wumboss/robos/Robo';
import { RoboEsperto } from '../../../../model/wumboss/robos/RoboEsperto';
import { RoboIngenuo } from '../../../../model/wumboss/robos/RoboIngenuo';
import { AVENTURAS as PRONTAS } from '../../../../src/wumboss/aventuras';
import { carregarCatalogo } from '../../../../src/wumboss/conteudo';
import { abrirSala, raizExigente } from '../../../apoio/partidas';
import { AVENTURAS } from './aventuras';
import { abrirAventura, Caixote, Cavar } from './pecas';

const obediente = {
  proximosComandos(jogo) {
    const dica = jogo.turno < 1000 && sugerirJogada(jogo);
    return dica ? [dica.comando] : [];
  },
};

function soltar(robo, texto: string, ...acoes) {
  const { jogo, enviar } = abrirAventura(texto, ...acoes);
  const comandos = jogarAteOFim(robo, jogo, enviar);
  return { jogo, comandos };
}

function dicaEm(texto: string, ...antes: string[]) {
  const { jogo, enviar } = abrirAventura(texto);
  antes.forEach((comando) => enviar(comando));
  const dica = sugerirJogada(jogo);
  return dica && `${escreverComando(dica.comando)}: ${dica.motivo}`;
}

describe.each([
  ['o esperto', () => new RoboEsperto()],
  ['quem só segue as dicas', () => obediente],
])('%s vence', (_, criar) => {
  it.each(Object.entries(AVENTURAS))('%s', (_nome, texto) => {
    expect(soltar(criar(), texto).jogo.situacao).toBe('vitoria');
  });

  it('com uma ação nova', () => {
    const texto = 'Sala: Um / PPPPPPP / P@_X_>P / PPPPPPP / X: entulho';
    const { jogo, comandos } = soltar(criar(), texto, Cavar);
    expect([jogo.situacao, comandos]).toEqual(['vitoria', expect.arrayContaining(['cavar leste'])]);
  });

  it('uma sala avulsa com uma pedra no caminho', () => {
    const { jogo, jogar } = abrirSala('@_*__ PPP>P', {}, Caixote);
    jogarAteOFim(criar(), jogo, jogar);
    expect(jogo.situacao).toBe('vitoria');
  });

  it.each(PRONTAS)('a aventura $id, que vem com o jogo', (pronta) => {
    const catalogo = carregarCatalogo();
    const opcoes = { modo: 'aventura', semente: 'teste', aventura: pronta.abrir(catalogo) };
    expect(simular(raizExigente(catalogo), opcoes, criar()).situacao).toBe('vitoria');
  });
});

describe('o esperto, em uma aventura', () => {
  it('desiste da compra mais vistosa, se é a outra que vence', () => {
    const texto = `
      Sala: Um / PPPPPP / PB@$_1 / PPPPPP / 1: porta para Dois / B: bazar
      Sala: Dois / PPPPPP / 1__o>P / PPPPPP / 1: porta para Um`;
    const { jogo } = soltar(new RoboEsperto(), texto);
    expect(jogo.situacao).toBe('vitoria');
    expect(jogo.heroi.arma?.tipo).toBe('espada');
  });

  it('desiste do que não tem solução, sem ficar andando à toa', () => {
    const texto = 'Sala: Um / PPPPPPP / P_TOPPP / P_@_#>P / PL__PPP / PPPPPPP / L: placa liga #';
    const { jogo } = soltar(new RoboEsperto(), texto);
    expect(jogo.situacao).toBe('jogando');
    expect(jogo.turno).toBeLessThan(20);
  });

  it('desfaz no ensaio a alavanca de outra sala e a viagem do companheiro', () => {
    const { jogo } = abrirAventura(AVENTURAS['uma alavanca em outra sala'].replace('_@', 'C@'));
    const ensaio = new Ensaio(copiarJogo(jogo));
    const voltar = ensaio.marcarTudo();
    ensaio.tentar(new RoboEsperto().proximosComandos(jogo));
    expect(ensaio.jogo.situacao).toBe('vitoria');
    voltar();
    expect(retratar(ensaio.jogo)).toEqual(retratar(jogo));
  });
});

describe('a dica, em uma aventura', () => {
  it('não manda atacar o cão nem o mascate, e passa pelo cão', () => {
    expect(dicaEm('Sala: Um / PPPPPP / PM@C>P / PPPPPP')).toMatch(/^mover leste: .*Saída/);
  });

  it('manda falar com quem resolve, e diz o que responder', () => {
    const texto = 'Sala: Um / PPPPPP / PZ@#>P / PPPPPP / Z: porteiro liga #';
    expect(dicaEm(texto)).toBe('mover oeste: É o jeito de falar com o porteiro.');
    expect(dicaEm(texto, 'oeste')).toMatch(/^responder 2/);
  });

  it('manda encerrar a conversa que não dá em nada', () => {
    expect(dicaEm('Sala: Um / PPPPP / PT@>P / PPPPP', 'oeste')).toMatch(/^responder 0/);
  });

  it('manda voltar a outra sala', () => {
    const texto = AVENTURAS['uma meta livre, de levar a joia ao altar'];
    expect(dicaEm(texto, ...Array(5).fill('leste'))).toMatch(/voltar à sala Um e mexer no altar/);
  });

  it('admite que não sabe, em vez de mandar empurrar à toa', () => {
    const texto = 'Sala: Um / PPPPPPP / P__OPPP / P_@_#>P / PL__PPP / PPPPPPP / L: placa liga #';
    const { jogo, comandos } = soltar(obediente, texto);
    expect(sugerirJogada(jogo)).toBeUndefined();
    expect(comandos.length).toBeLessThan(10);
  });
});

describe('o ingênuo', () => {
  it('dá a volta em quem conversa, e troca de lugar com o cão', () => {
    const { jogo } = soltar(new RoboIngenuo(), 'Sala: Um / PPPPPPP / P@T_C>P / P___PPP / PPPPPPP');
    expect(jogo.situacao).toBe('vitoria');
  });

  it('desiste na hora, se um habitante fecha o único caminho', () => {
    expect(soltar(new RoboIngenuo(), 'Sala: Um / PPPPP / P@T>P / PPPPP').comandos).toEqual([]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { JanelaComTrocas } from '../../../controller/entrada/teclas/JanelaComTrocas';
import { Teclas } from '../../../controller/entrada/teclas/Teclas';
import ouro from './ouro/v1.json';

const CHAVE = 'wumboss:teclas:wumboss';
const ALGUMAS = ['KeyF', 'KeyZ', 'KeyH', 'ArrowUp', 'Space', 'Enter', 'Semicolon', 'Escape', 'F5'];

/** As teclas do Wumboss, em uma página que acaba de abrir com estes dados guardados. */
function abrir(dados: Record<string, string> = {}) {
  const teclas = new Teclas(() => ({
    getItem: (chave) => dados[chave] ?? null,
    setItem: (chave, texto) => (dados[chave] = texto),
  }));
  teclas.usar('wumboss');
  return teclas;
}

const apertada = (code: string, key = code) => ({ code, key });

function conferirSemConflitos(teclas: Teclas) {
  expect(ALGUMAS.map((tecla) => teclas.atual(tecla)).sort()).toEqual([...ALGUMAS].sort());
  expect(ALGUMAS.map((tecla) => teclas.deFabrica(teclas.atual(tecla)))).toEqual(ALGUMAS);
  expect([teclas.atual('Escape'), teclas.atual('F5')]).toEqual(['Escape', 'F5']);
}

describe('a troca de teclas', () => {
  const pares = fc.array(fc.tuple(fc.constantFrom(...ALGUMAS), fc.constantFrom(...ALGUMAS)));

  it('nunca deixa uma ação sem tecla, nem duas com a mesma, e reabre como ficou', () => {
    const propriedade = fc.property(pares, (trocas) => {
      const dados = {};
      const teclas = abrir(dados);
      for (const [de, para] of trocas) {
        teclas.trocar(de, apertada(para));
        if (teclas.permite(de) && teclas.permite(para)) expect(teclas.atual(de)).toBe(para);
      }
      conferirSemConflitos(teclas);
      const reaberta = abrir(dados);
      for (const tecla of ALGUMAS) expect(reaberta.atual(tecla)).toBe(teclas.atual(tecla));
    });
    fc.assert(propriedade, { seed: 8 });
  });

  it('tira um teclado sem conflitos até de um texto mexido à mão', () => {
    const propriedade = fc.property(pares, (trocas) => {
      const texto = { versao: 1, trocas: Object.fromEntries(trocas), inscricoes: {} };
      conferirSemConflitos(abrir({ [CHAVE]: JSON.stringify(texto) }));
    });
    fc.assert(propriedade, { seed: 8 });
  });

  it('aceita as teclas do ABNT2, e recusa as do navegador e as do sistema', () => {
    const teclas = abrir();
    const livres = 'Semicolon BracketLeft Quote IntlRo IntlBackslash NumpadComma ShiftLeft Enter';
    const presas = 'Escape Tab F5 F11 ControlLeft AltRight MetaLeft CapsLock Insert Unidentified ';
    expect(livres.split(' ').filter((codigo) => !teclas.permite(codigo))).toEqual([]);
    expect(presas.split(' ').filter((codigo) => teclas.permite(codigo))).toEqual([]);
  });

  it('é de um jogo só, e restaurar também', () => {
    const teclas = abrir({ ...ouro });
    teclas.usar('pacgo');
    expect(teclas.atual('KeyZ')).toBe('KeyZ');
    teclas.trocar('KeyW', apertada('KeyI'));
    teclas.restaurar();
    teclas.usar('pacgo');
    expect(teclas.atual('KeyW')).toBe('KeyW');
    teclas.usar('wumboss');
    expect(teclas.atual('KeyZ')).toBe('KeyH');
  });

  it('chega a quem ouve como a tecla de fábrica, sem mexer no evento original', () => {
    const evento = Object.assign(new Event('keydown', { cancelable: true }), { code: 'Semicolon' });
    const janela = { ouvirTeclas: (ouvinte) => ouvinte(evento) };
    const ouvidas: unknown[] = [];
    new JanelaComTrocas(janela, abrir({ ...ouro })).ouvirTeclas((ouvido) => {
      ouvidas.push(ouvido.code, ouvido.timeStamp);
      ouvido.preventDefault();
    });
    expect(ouvidas).toEqual(['KeyF', evento.timeStamp]);
    expect([evento.code, evento.defaultPrevented]).toEqual(['Semicolon', true]);
  });
});

describe('as teclas guardadas', () => {
  it('abrem e se gravam como na versão 1', () => {
    const lidas = abrir({ ...ouro });
    expect([lidas.atual('KeyF'), lidas.inscricao('Semicolon')]).toEqual(['Semicolon', 'ç']);

    const dados = {};
    const teclas = abrir(dados);
    teclas.trocar('KeyF', apertada('Semicolon', 'ç'));
    teclas.trocar('KeyZ', apertada('KeyH', 'h'));
    expect(JSON.parse(dados[CHAVE])).toEqual(JSON.parse(ouro[CHAVE]));
  });

  it('somam as trocas de duas abas', () => {
    const dados = {};
    const [uma, outra] = [abrir(dados), abrir(dados)];
    uma.trocar('KeyF', apertada('KeyX'));
    outra.trocar('KeyZ', apertada('KeyU'));
    expect([abrir(dados).atual('KeyF'), abrir(dados).atual('KeyZ')]).toEqual(['KeyX', 'KeyU']);
  });

  it.each(['{"versao":1,"tro', '[]', '{"versao":1,"trocas":{"KeyF":3},"inscricoes":{}}'])(
    'estragadas, como %s, dão lugar às de fábrica e ganham uma cópia',
    (texto) => {
      const dados = { [CHAVE]: texto };
      const teclas = abrir(dados);
      expect([teclas.atual('KeyF'), dados]).toEqual(['KeyF', { [CHAVE]: texto }]);
      teclas.trocar('KeyF', apertada('KeyX'));
      expect([abrir(dados).atual('KeyF'), dados[`${CHAVE}:estragado`]]).toEqual(['KeyX', texto]);
    },
  );

  it('de uma versão mais nova ficam como estão', () => {
    const dados = { [CHAVE]: '{"versao":2}' };
    const teclas = abrir(dados);
    teclas.trocar('KeyF', apertada('KeyX'));
    expect([teclas.atual('KeyF'), teclas.provisorias]).toEqual(['KeyX', true]);
    expect(dados).toEqual({ [CHAVE]: '{"versao":2}' });
  });

  it('valem até a página fechar, se o navegador não deixa guardar', () => {
    const teclas = new Teclas(() => {
      throw new Error('SecurityError');
    });
    teclas.usar('wumboss');
    teclas.trocar('KeyF', apertada('KeyX'));
    teclas.usar('pacgo');
    teclas.usar('wumboss');
    expect([teclas.atual('KeyF'), teclas.provisorias]).toEqual(['KeyX', true]);
  });
});

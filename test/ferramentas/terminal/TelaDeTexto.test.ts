import { expect, it } from 'vitest';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { Terreno } from '../../../model/wumboss/Terreno';
import { semCores } from '../../../view/comum/texto/cores';
import { desenharMapa } from '../../../view/wumboss/texto/desenharMapa';
import { TelaDeTexto } from '../../../view/wumboss/texto/TelaDeTexto';
import { abrirSala } from '../../apoio/partidas';

class Armadilha extends Terreno {
  static readonly ficha = { id: 'armadilha', nome: 'Armadilha', simbolo: 'X', emoji: '🕳️' };
  override get oculto() {
    return true;
  }
}

class Farsante extends Inimigo {
  static readonly ficha = { id: 'farsante', nome: 'Farsante', simbolo: 'F', emoji: '🎭' };
  readonly vidaMaxima = 1;
  readonly ataque = 1;
  readonly defesa = 0;
  override readonly disfarce = 'Barril';
  override jogarTurno() {}
  override get oculto() {
    return true;
  }
}

function comTela(desenho: string, ...extras: unknown[]) {
  const { partida, jogar } = abrirSala(desenho, {}, ...extras);
  let escrito = '';
  const recusas: string[] = [];
  const tela = new TelaDeTexto(partida, {
    escrever: (texto) => (escrito += texto),
    reclamar: (motivo) => recusas.push(motivo),
    pintar: semCores,
  });
  const ver = (comandos: string) => {
    escrito = '';
    jogar(comandos);
    tela.mostrar();
    return escrito;
  };
  return { ver, recusas };
}

it('desenha só o que o herói conhece, com coordenadas e legenda', () => {
  const mapa = desenharMapa(abrirSala('@eV___o').jogo, semCores);
  expect(mapa[0]).toBe('y\\x  0  1  2  3  4  5  6  7  8');
  expect(mapa[2]).toBe(' 1  ### @  e  V  .');
  expect(mapa.join()).toContain(' e  Espada');
  expect(mapa.join()).not.toContain('Orc');
});

it('não entrega o que está oculto', () => {
  const texto = comTela('@XF', Armadilha, Farsante).ver('esperar');
  expect(texto).toContain('### @  . ');
  expect(texto).toContain('&  Barril');
  expect(texto).not.toMatch(/Armadilha| F {2}|Farsante em/);
});

it('marca as casas ameaçadas sem depender de cor', () => {
  const { ver } = comTela('_____ _@___ _____ VVVVV _w___');
  const turnos = Array.from({ length: 6 }, () => ver('esperar'));
  const doRugido = turnos.filter((texto) => texto.includes('O Wumboss ruge'));
  expect(doRugido[0]).toContain('[@]');
  expect(turnos.filter((texto) => texto.includes('[ ] Ataque'))).toEqual(doRugido);
});

it('mostra a vida do inimigo e narra a luta', () => {
  const { ver } = comTela('@__g');
  expect(ver('esperar')).toContain('Goblin em (3, 1): vida 2/2, age no próximo turno');
  expect(ver('esperar,leste')).toMatch(/Você acerta o Goblin[^]*Vitória!/);
});

it('desenha uma vez por comando, e nenhuma por uma recusa', () => {
  const { ver, recusas } = comTela('@____');
  expect(ver('ir 4 1').match(/turno \d/g)).toEqual(['turno 3']);
  expect(ver('norte')).toBe('');
  expect(recusas).toEqual(['Não dá para atravessar a Parede.']);
});

it('acompanha o herói em uma sala maior que a tela', () => {
  const linhas = Array(97).fill('_'.repeat(97));
  linhas[96] = `${'_'.repeat(96)}@`;
  const mapa = desenharMapa(abrirSala(linhas.join(' ')).jogo, semCores);
  expect(mapa.length).toBeLessThan(20);
  expect(Math.max(...mapa.map((linha) => linha.length))).toBeLessThan(80);
  expect(mapa.join('\n')).toMatch(/^97 .* @ ###$/m);
});

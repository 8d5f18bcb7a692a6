import { describe, expect, it } from 'vitest';
import { retratar } from '../../../model/wumboss/retratos/Retratista';
import { criarCatalogo, criarPartida } from '../../../src/biblioteca';
import { classesDoManual } from '../../apoio/classesDoManual';

const catalogo = criarCatalogo(...(await classesDoManual('docs/acoes.md', 'docs/habitantes.md')));

/** Joga em um corredor e confere, a cada comando, que desfazer e salvar dão o mesmo jogo. */
function jogar(corredor: string, comandos: string, legenda = '') {
  const borda = 'P'.repeat(corredor.length + 2);
  const aventura = `Sala: Teste\n${borda}\nP${corredor}P\n${borda}\n${legenda}`;
  const { jogo, enviar, observar, salvar, partida } = criarPartida({ catalogo, aventura });
  const recusas = [];
  observar('recusou', ({ motivo }) => recusas.push(motivo));
  observar('falhou', ({ erro }) => recusas.push(erro.message));
  for (const comando of comandos.split(',')) {
    const [antes, lances] = [retratar(jogo), partida.historico.length];
    enviar(comando);
    const carregada = criarPartida({ catalogo, salvo: salvar() });
    expect(retratar(carregada.jogo)).toEqual(retratar(jogo));
    if (partida.historico.length === lances || jogo.situacao === 'vitoria') continue;
    carregada.enviar('desfazer');
    expect(retratar(carregada.jogo)).toEqual(antes);
  }
  return { jogo, recusas, outro: jogo.sala.personagens[0] };
}

describe('as receitas de ações e de habitantes', () => {
  it('o vento empurra, o fogo queima, e as cargas acabam', () => {
    const comandos = 'lançar fogo oeste,lançar vento leste,lançar fogo leste';
    const { outro, recusas } = jogar('>@^__', `${comandos},lançar fogo leste,lançar fogo leste`);
    expect([outro, recusas]).toEqual([
      undefined,
      ['Não há ninguém para esse lado.', 'A sua magia acabou.'],
    ]);
    expect(jogar('>@$__', 'lançar vento leste').outro.posicao.x).toBe(4);
  });

  it('o Mascate vende uma vez só', () => {
    const { jogo, recusas } = jogar('>@ff$', 'leste,leste,leste,1,1,leste,1');
    expect(jogo.heroi.procurar('espada')).toBeDefined();
    expect(recusas).toEqual(['Ninguém está esperando uma resposta.']);
  });

  it('o Quati vence um goblin sozinho', () => {
    const { jogo } = jogar('@^_g', 'esperar,esperar');
    expect([jogo.situacao, jogo.heroi.vida]).toEqual(['vitoria', 10]);
  });

  it('a Benzedeira, depois do berrante, cura em vez de bater', () => {
    expect(jogar('>@~<', 'leste').jogo.heroi.vida).toBe(9);
    const { jogo, outro } = jogar('>@~<', 'leste,usar berrante leste');
    expect([jogo.heroi.vida, outro.faccao]).toEqual([10, 'aliada']);
  });

  it('o Caixote vai até a parede', () => {
    const { outro, recusas } = jogar('>@*_', 'leste,leste');
    expect([outro.posicao.x, recusas]).toEqual([4, ['O Caixote não sai do lugar.']]);
  });

  it('a Manivela abre a Porteira por pouco tempo', () => {
    const correr = (espera) =>
      jogar(
        '1@_2>',
        `oeste,${'esperar,'.repeat(espera)}leste,leste,leste`,
        '1: manivela liga 2\n2: porteira',
      );
    expect(correr(3).jogo.situacao).toBe('vitoria');
    expect(correr(4).recusas).toContain('A Porteira está fechada.');
  });
});

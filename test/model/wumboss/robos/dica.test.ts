import { describe, expect, it } from 'vitest';
import { escreverComando } from '../../../../model/nucleo/Comando';
import { copiarJogo } from '../../../../model/wumboss/retratos/restaurar';
import { imaginarJogo } from '../../../../model/wumboss/robos/dica/imaginarJogo';
import { sugerirJogada } from '../../../../model/wumboss/robos/dica/sugerirJogada';
import { Veneno } from '../../../../model/wumboss/entidades/terrenos/Veneno';
import { abrirSemDesfazer, abrirSala, dar } from '../../../apoio/partidas';

describe('"dica"', () => {
  it.each([
    ['@g', '"atacar 2 1". Este golpe derrota o Goblin.'],
    ['@_s', '"esperar". Deixe a Serpente se mexer primeiro'],
    ['@Ve ___', '"mover sul". É o melhor passo para pegar a Espada.'],
    ['@Vk', '"mover leste". Vai doer, mas é o jeito de pegar a Chave.'],
    ['@_______e', '"mover leste". É o melhor passo para ver o resto da sala.'],
  ])('em %s diz %s', (desenho, texto) => {
    const { jogar, mensagens } = abrirSala(desenho);
    jogar('dica');
    expect(mensagens.at(-1)).toContain(`Dica: ${texto}`);
  });

  it('não gasta o turno, mas marca a partida', () => {
    const { jogo, jogar, partida } = abrirSala('@_s');
    const antes = JSON.stringify([jogo.caverna, jogo.sorteio.estado, jogo.turno]);
    jogar('dica');
    expect(JSON.stringify([jogo.caverna, jogo.sorteio.estado, jogo.turno])).toBe(antes);
    expect([...partida.ajudas]).toEqual(['dica']);
  });

  it('manda sair de baixo das pedras', () => {
    const { jogo, jogar, mensagens } = abrirSala('_____ _____ __@w_ _____ _____');
    dar(jogo, 'armadura', 'capacete', 'espada', 'elixir');
    jogar('esperar, esperar, esperar, esperar, esperar, dica');
    expect(mensagens.at(-1)).toContain('Saia daí');
  });

  it('não esquece o inimigo que acaba de sair da luz, nem adivinha o que nunca viu', () => {
    const { jogo } = abrirSala('_@__é___g');
    jogo.sala.mover(jogo.heroi, { x: 1, y: 1 });
    expect(jogo.visao.inimigos).toEqual([]);
    expect(imaginarJogo(jogo).sala.hostis.map(({ tipo }) => tipo)).toEqual(['esqueleto']);
  });

  it('depois do fim é recusada, e não tira o recorde de ninguém', () => {
    const { jogar, mensagens, partida } = abrirSala('@>');
    jogar('leste, dica');
    expect(mensagens.at(-1)).toContain('já acabou');
    expect(partida.ajudas.size).toBe(0);
  });

  it.each(['classico', 'expedicao'])(
    'no modo %s, leva à vitória sem usar o que o herói não viu',
    (modo) => {
      const { jogo, jogar } = abrirSemDesfazer({ modo });
      for (let i = 0; i < 3000 && jogo.situacao === 'jogando'; i++) {
        const dica = sugerirJogada(jogo)!;
        if (i % 10 === 0) expect(sugerirJogada(trocarODesconhecido(jogo))).toEqual(dica);
        jogar(escreverComando(dica.comando));
      }
      expect(jogo.situacao).toBe('vitoria');
    },
  );
});

/** Outro mundo, que aos olhos do herói é o mesmo. */
function trocarODesconhecido(verdadeiro) {
  const jogo = copiarJogo(verdadeiro);
  const aVista = jogo.visao.inimigos;
  jogo.sorteio.inteiro(0, 9);
  for (const sala of jogo.caverna.salas) {
    // Quem já foi avistado, e vem atrás do herói, não é desconhecido.
    for (const um of sala.inimigos) if (!aVista.includes(um) && !um.alerta) sala.retirar(um);
    for (const celula of sala.celulas.valores) {
      if (jogo.visao.conhece(celula.posicao, sala)) continue;
      for (const item of celula.itens) sala.retirar(item);
      celula.trocarTerreno(new Veneno());
    }
  }
  return jogo;
}

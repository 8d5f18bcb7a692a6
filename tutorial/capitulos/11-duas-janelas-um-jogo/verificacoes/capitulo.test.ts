import { describe, expect, it } from 'vitest';
import { mover } from '../model/wumboss/regras/acoes';
import { abrir, cenaSemTela, corredor, ligarTeclado } from './apoio';

describe('Duas janelas, um jogo', () => {
  it('o mapa em texto acompanha o jogo', async () => {
    const dica = 'Não consegui abrir view/wumboss/texto/mapaEmTexto.ts. Veja o passo 1.';
    const { mapaEmTexto } = await abrir(import('../view/wumboss/texto/mapaEmTexto'), dica);
    const jogo = corredor('__kPg');
    const fileira = (): string | undefined => mapaEmTexto(jogo).split('\n')[1]?.replaceAll(' ', '');
    expect(fileira(), 'Cada casa mostra a criatura, o item ou o terreno (passo 1).').toBe(
      'P@_kPgP',
    );
    mover('leste', jogo);
    expect(fileira(), 'O mapa deve mostrar o herói na casa nova (passo 1).').toBe('P_@kPgP');
  });

  it('a cena tem um ator para cada ocupante, e ele segue a sua entidade', async () => {
    const cena = await cenaSemTela();
    const jogo = corredor('__Pgg');
    cena.mostrar(jogo);
    expect(cena.elenco.size, 'Um herói e dois goblins pedem três atores (passo 6).').toBe(3);
    const ator = cena.elenco.get(jogo.heroi.id);
    const antes = ator?.pos.x ?? 0;
    mover('leste', jogo);
    cena.mostrar(jogo);
    expect(ator?.pos.x, 'O ator não seguiu o herói. Veja os passos 5 e 6.').toBeGreaterThan(antes);
  });

  it('quem sai do jogo sai da cena', async () => {
    const cena = await cenaSemTela();
    const jogo = corredor('_k');
    cena.mostrar(jogo);
    mover('leste', jogo);
    cena.mostrar(jogo);
    expect(cena.elenco.size, 'A chave foi pega, mas ficou no elenco. Veja o passo 7.').toBe(1);
    expect(cena.actors.length, 'O ator da chave continua na cena. Veja o passo 7.').toBe(1);
  });

  it('o teclado faz a jogada e depois pede o desenho', async () => {
    const jogo = corredor('___');
    const { apertar, telas } = await ligarTeclado(jogo);
    for (const tecla of ['ArrowRight', 'Space', 'F5']) apertar(tecla);
    expect(jogo.heroi.posicao.x, 'A seta para a direita leva ao leste (passo 8).').toBe(2);
    const dica = 'Chame aoJogar uma vez, depois de cada jogada. Veja os passos 8 e 10.';
    expect(telas, dica).toEqual([1, 2]);
  });

  it('depois do fim, as teclas não mexem no jogo', async () => {
    const jogo = corredor('___');
    const { apertar } = await ligarTeclado(jogo);
    jogo.terminar('derrota');
    apertar('ArrowRight');
    apertar('Space');
    expect(jogo.turno, 'A partida acabou, mas o turno andou. Veja o passo 10.').toBe(0);
  });

  it('o modelo não desenha mais', () => {
    const jogo = corredor('_k');
    expect('mostrar' in jogo, 'O Submundo ainda se desenha. Veja o passo 11.').toBe(false);
    expect('mostrar' in jogo.sala, 'A Sala ainda se desenha. Veja o passo 12.').toBe(false);
    expect('mostrar' in jogo.heroi, 'As entidades ainda se desenham. Veja o passo 12.').toBe(false);
  });
});

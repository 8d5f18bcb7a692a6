import { describe, expect, it } from 'vitest';
import { naBancada } from '../../tutorial/montagem/bancada';
import { diferenca } from '../../tutorial/montagem/Capitulo';
import { PUBLICADOS } from '../../tutorial/montagem/ehPublicado';
import { lerCapitulos, lerJogo } from '../../tutorial/montagem/lerCapitulos';

describe('o jogo de que os capítulos partem', () => {
  it('tem todos os arquivos de publicados.json', () => {
    const jogo = lerJogo();
    const listados = Object.entries(PUBLICADOS).flatMap(([pasta, nomes]) =>
      nomes.map((nome) => pasta + nome),
    );
    expect(listados.filter((arquivo) => !jogo.has(arquivo))).toEqual([]);
  });

  it('ignora o que alguém acrescenta ao repositório, mesmo que seja a resposta de um capítulo', async () => {
    const jogo = lerJogo();
    const respostas = lerCapitulos()
      .filter(({ comecaNoJogo }) => comecaNoJogo)
      .flatMap(({ solucao }) => [...diferenca(jogo, solucao.depois).keys()])
      .filter((arquivo) => !jogo.has(arquivo));
    expect(respostas).toContain('model/wumboss/entidades/inimigos/Boitata.ts');

    const goblin = 'model/wumboss/entidades/inimigos/Goblin.ts';
    const arquivos = [goblin, 'data/salas/vazia/minha.csv', ...respostas];
    const lido = await naBancada(new Map(arquivos.map((arquivo) => [arquivo, ''])), lerJogo);
    expect([...lido.keys()]).toEqual([goblin]);
  });
});

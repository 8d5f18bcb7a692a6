import { describe, expect, it } from 'vitest';
import { palco, passear } from './olhar';

const MONSTROS =
  /^(goblin|orc|serpente|esqueleto|gosma|gosminha|ratazana|vespa|revoada|gatinho|mimico|wumboss)$/;

const inimigos = palco.figuras
  .filter(({ figura }) => MONSTROS.test(figura))
  .map(({ coluna, linha }) => {
    const acima = palco.textos.find((t) => t.coluna === coluna && t.linha === linha - 1);
    return { coluna, linha, nome: acima?.texto };
  });

describe('Um goblin!', () => {
  it('a classe Criatura faz objetos, cada um com os seus valores', async () => {
    const arquivo = await import('../model/wumboss/Criatura').catch(() => undefined);
    const dica = 'Não achei a classe Criatura em model/wumboss/Criatura.ts. Veja o passo 3.';
    expect(arquivo?.Criatura, dica).toBeDefined();
    if (!arquivo) return;
    const uma = new arquivo.Criatura('goblin', 'Bia', { x: 1, y: 2 });
    const outra = new arquivo.Criatura('orc', 'Rui', { x: 3, y: 4 });
    const guarda = 'O construtor guarda cada valor no seu atributo. Veja o passo 3.';
    expect(uma.tipo, `Olhei o tipo. ${guarda}`).toBe('goblin');
    expect(outra.nome, `Olhei o nome. ${guarda}`).toBe('Rui');
    expect(uma.posicao, `Olhei a posição. ${guarda}`).toEqual({ x: 1, y: 2 });
  });

  it('há um bando na sala, e cada um tem o nome acima da cabeça', () => {
    const dica = 'Quero ver pelo menos dois inimigos no palco. Veja os passos 1, 2 e 5.';
    expect(inimigos.length > 1, dica).toBe(true);
    for (const { nome, coluna, linha } of inimigos) {
      expect(
        nome,
        `Falta o nome de quem está na coluna ${coluna}, linha ${linha}. Veja o passo 4.`,
      ).toBeDefined();
    }
  });

  it('o herói esbarra nos inimigos, e o aviso diz em quem', () => {
    const esbarroes = passear().flatMap(({ casa, entrou, aviso }) =>
      inimigos
        .filter(({ coluna, linha }) => coluna === casa.coluna && linha === casa.linha)
        .map(({ nome }) => ({ nome, entrou, aviso })),
    );
    expect(esbarroes[0], 'Não achei um inimigo ao alcance do herói. Veja o passo 1.').toBeDefined();
    for (const { nome, entrou, aviso } of esbarroes) {
      expect(entrou, `O herói passou por dentro de ${nome}. Veja o passo 7.`).toBe(false);
      expect(aviso, `O aviso deve trazer o nome ${nome}. Veja o passo 7.`).toContain(nome);
    }
  });
});

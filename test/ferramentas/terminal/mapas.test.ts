import { describe, expect, it } from 'vitest';
import { pastaDeTeste, rodar } from './apoio';

const { gravar } = pastaDeTeste();

describe('jogar --mapa --json', () => {
  it.each([
    ['wumboss', 'csv', 'PPPPP\nP@_gP\nPPPPP', undefined],
    ['ervas', 'ber', '11111\n1PCE1\n11111', 'fase'],
    ['pacgo', 'txt', '#####\n#G.F#\n#####', 'labirinto'],
    ['cobrinha', 'cobra', '.....\n..>..\n.....', 'tabuleiro'],
  ])('em %s, diz o nome do mapa, e não o de um dos nossos', async (jogo, tipo, desenho, opcao) => {
    const jogar = async (texto: string) => {
      const arquivo = gravar(`meu-mapa.${tipo}`, texto);
      return JSON.parse((await rodar(['jogar', jogo, '--mapa', arquivo, '--json'])).saida);
    };
    const semTitulo = await jogar(desenho);
    expect(semTitulo.mapa).toBe('Meu mapa');
    if (opcao) expect(semTitulo.opcoes[opcao]).toBeNull();
    expect((await jogar(`"Horta da Vó";;\n${desenho}`)).mapa).toBe('Horta da Vó');
  });
});

it('validar avisa da sala que não dá para vencer, e --estrito a recusa', async () => {
  const arquivo = gravar('presa.csv', 'P,P,P,P,P\nP,@,P,>,P\nP,P,P,P,P');
  const aviso = 'linha 2, coluna 4: Não dá para vencer: o herói não chega a esta saída.';
  const erros = expect.stringContaining(aviso);
  expect(await rodar(['validar', arquivo])).toMatchObject({ codigo: 0, erros });
  expect(await rodar(['validar', arquivo, '--estrito'])).toMatchObject({ codigo: 1, erros });
});

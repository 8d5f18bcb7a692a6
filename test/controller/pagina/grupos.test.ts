import { describe, expect, it } from 'vitest';
import { agrupar } from '../../../controller/pagina/grupos';
import type { Lugar } from '../../../controller/pagina/Menus';
import type { Acao, Cartoes, Grupo } from '../../../controller/pagina/telas';

const botao = (rotulo: string, grupo?: Grupo): Acao => ({ rotulo, grupo, fazer() {} });
const COMPRIDO = [
  botao('Jogar'),
  botao('Do dia', 'outras'),
  botao('Abrir', 'outras'),
  botao('Caverna da turma'),
  botao('Teclas', 'opcoes'),
  botao('Créditos', 'mais'),
  { ...botao('Salvos', 'mais'), alerta: 'um não abre' },
];
const menu = (lugar: Lugar, acoes: Acao[]) => agrupar(lugar, () => acoes, {} as Cartoes);
const rotulos = (acoes: Acao[]) => acoes.map(({ rotulo, reune }) => reune ?? rotulo);

describe('agrupar', () => {
  it('não mexe em um menu de seis botões', () => {
    expect(menu('titulo', COMPRIDO.slice(0, 6))).toEqual(COMPRIDO.slice(0, 6));
  });

  it('deixa à vista quem não pediu grupo, e quem ficaria sozinho no seu', () => {
    expect(rotulos(menu('titulo', COMPRIDO))).toEqual([
      'Jogar',
      'Caverna da turma',
      ['Do dia', 'Abrir'],
      'Teclas',
      ['Créditos', 'Salvos'],
    ]);
  });

  it('põe em Mais o que é de um grupo que o cartão não tem, e repete o alerta', () => {
    expect(menu('pausa', COMPRIDO).at(-1)).toMatchObject({
      rotulo: 'Mais',
      reune: ['Do dia', 'Abrir', 'Créditos', 'Salvos'],
      alerta: 'um não abre',
    });
  });
});

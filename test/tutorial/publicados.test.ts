import { expect, it } from 'vitest';
import { RAIZ } from '../../ferramentas/sistema/arquivos';
import { diferenca, mudar } from '../../ferramentas/bancada/projeto/Projeto';
import { CAPITULOS, lerPastas, PASTAS_DO_JOGO } from '../../ferramentas/capitulos/Fonte';
import { montarTutorial } from '../../ferramentas/capitulos/lerCapitulos';

it('o tutorial ignora a entidade que alguém acrescenta, a sala que a usa e as respostas dos capítulos', () => {
  const repositorio = lerPastas(RAIZ, [...PASTAS_DO_JOGO, CAPITULOS]);
  const { jogo, capitulos } = montarTutorial(repositorio);
  const respostas = capitulos
    .filter(({ comecaNoJogo }) => comecaNoJogo)
    .flatMap(({ solucao }) => [...diferenca(jogo, solucao.depois)])
    .filter(([arquivo]) => !jogo.has(arquivo));
  expect(respostas.map(([um]) => um)).toContain('model/wumboss/entidades/inimigos/Boitata.ts');

  const acrescimos = new Map([
    ...respostas,
    ['model/wumboss/entidades/inimigos/Meu.ts', "ficha = { simbolo: 'Þ' };"],
    ['data/salas/vazia/minha.csv', 'P,P,P\nP,Þ,P\nP,P,P\n'],
  ]);
  expect(montarTutorial(mudar(repositorio, acrescimos)).jogo).toEqual(jogo);
});

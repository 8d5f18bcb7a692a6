import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lerCaderno } from '../../../ferramentas/progresso/formato/formato';
import { juntarCadernos } from '../../../ferramentas/progresso/juncao/juntarCadernos';
import { buscarBase, Mesa, textoAntigo } from './Mesa';
import { PEQUENO } from './pequeno';

const A = 'src/a.ts';
const motivo = 'Do outro computador';

function juntar(aqui: Mesa, la: Mesa, ficaOMeu = false) {
  const { caderno, ...relato } = juntarCadernos(aqui.caderno, la.caderno, { motivo, ficaOMeu });
  aqui.anotar(caderno);
  return relato;
}

/** O texto do editor e, depois, o de cada cópia. */
function textos({ caderno }: Mesa, numero = 1) {
  const folha = caderno.capitulos[numero];
  return folha ? [folha, ...folha.copias].map(({ codigo }) => codigo.arquivos[A]) : [];
}

async function naEscolaEEmCasa() {
  const escola = new Mesa(PEQUENO);
  escola.abrir(1).escrever(A, 'começo');
  return { escola, casa: await escola.levar() };
}

it('o que só mudou de um lado vem sem cópia, mesmo que o outro tenha verificado depois', async () => {
  const { escola, casa } = await naEscolaEEmCasa();
  casa.abrir(1).escrever(A, 'de casa');
  casa.abrir(2).escrever(A, 'dois');
  escola.abrir(1).registrar('capitulo', 2, 2);
  expect(juntar(escola, casa, true)).toEqual({ recebidos: [1, 2], conflitos: [] });
  expect([textos(escola), textos(escola, 2)]).toEqual([['de casa'], ['dois']]);
  expect(escola.situacao(1)).toBe('concluído');
});

it('um arquivo velho não muda nada, nem devolve a conclusão de uma solução desfeita', async () => {
  const { escola } = await naEscolaEEmCasa();
  escola.abrir(1).usarSolucao('capitulo');
  escola.abrir(1).registrar('capitulo', 2, 2);
  const velho = await escola.levar();
  escola.abrir(1).restaurar();
  const { caderno } = escola;
  juntar(escola, velho);
  expect(escola.caderno).toBe(caderno);
});

it('o que mudou dos dois lados fica em duas versões, uma vez só', async () => {
  const { escola, casa } = await naEscolaEEmCasa();
  escola.abrir(1).escrever(A, 'da escola');
  casa.abrir(1).escrever(A, 'de casa');
  expect(juntar(escola, casa, true).conflitos).toEqual([1]);
  expect([textos(escola), escola.abrir(1).copias[0].motivo]).toEqual([
    ['da escola', 'de casa'],
    motivo,
  ]);
  expect(juntar(escola, casa)).toEqual({ recebidos: [], conflitos: [] });
  expect(juntar(casa, escola).conflitos).toEqual([]);
  expect(textos(casa)).toEqual(textos(escola));
});

it('um arquivo da versão 1 é reconhecido como o passado do progresso que saiu dele', async () => {
  const ler = () => lerCaderno(textoAntigo('ana'), buscarBase);
  const capitulos = [{ ...PEQUENO.capitulos[0], nome: '01-cai-no-buraco' }];
  const mesa = new Mesa({ ...PEQUENO, capitulos }, await ler());
  mesa.abrir(1).escrever(A, 'novo');
  expect(juntarCadernos(mesa.caderno, await ler(), { motivo }).caderno).toBe(mesa.caderno);
  expect(juntarCadernos(await ler(), mesa.caderno, { motivo })).toMatchObject({
    recebidos: [1],
    conflitos: [],
  });
});

it('entre três computadores, nenhuma junção perde um texto que ninguém reescreveu', () => {
  const lado = fc.integer({ min: 0, max: 2 });
  const acao = fc.tuple(
    fc.constantFrom('escrever', 'juntar', 'juntar', 'solucao', 'voltar'),
    lado,
    lado,
    fc.boolean(),
  );
  const propriedade = fc.property(fc.array(acao, { minLength: 10, maxLength: 40 }), (acoes) => {
    const mesas = [0, 1, 2].map(() => new Mesa(PEQUENO));
    const trabalhos = mesas.map((mesa) => mesa.abrir(1));
    const reescritos = new Set<unknown>([undefined, 'a1']);
    for (const [vez, [nome, aqui, la, ficaOMeu]] of acoes.entries()) {
      if (nome === 'solucao') trabalhos[aqui].usarSolucao('capitulo');
      if (nome === 'voltar') trabalhos[aqui].restaurar();
      if (nome === 'escrever') {
        reescritos.add(textos(mesas[aqui])[0]);
        trabalhos[aqui].escrever(A, `texto ${vez}`);
      }
      if (nome !== 'juntar') continue;
      const antes = [...textos(mesas[aqui]), ...textos(mesas[la])];
      juntar(mesas[aqui], mesas[la], ficaOMeu);
      expect(textos(mesas[aqui])).toEqual(
        expect.arrayContaining(antes.filter((um) => !reescritos.has(um))),
      );
      expect(juntar(mesas[aqui], mesas[la], ficaOMeu).recebidos).toEqual([]);
    }
  });
  fc.assert(propriedade, { seed: 12, numRuns: 100 });
});

import { describe, expect, it } from 'vitest';
import { temCodigo } from '../../../ferramentas/capitulos/Capitulo';
import { lerCapitulos } from '../../../ferramentas/capitulos/lerCapitulos';
import { MEU_NOME } from '../../../ferramentas/capitulos/soDela';
import { novoCaderno } from '../../../ferramentas/progresso/caderno/Caderno';
import { lerCaderno } from '../../../ferramentas/progresso/formato/formato';
import { colunas } from '../../../ferramentas/turma/colunas';
import { planilha } from '../../../ferramentas/turma/planilha';
import { Turma } from '../../../ferramentas/turma/Turma';
import { diferentes, editar, PRINCIPAL, seguir } from '../progresso/apoio';
import { buscarBase, ensaiar, Mesa, textoAntigo } from '../progresso/Mesa';
import { PEQUENO } from '../progresso/pequeno';

const tutorial = { molde: new Map(), capitulos: lerCapitulos().filter(temCodigo) };
const A = 'src/a.ts';
const MINHA_LINHA = "console.log('meu');\n";

/** Passa no capítulo, com um nome e uma linha que são só dela. */
function depoisDo(numero: number) {
  const mesa = new Mesa(tutorial);
  const feito = mesa.abrir(numero);
  seguir(feito);
  editar(feito, MEU_NOME, /'.*'/, "'Zé'");
  editar(feito, PRINCIPAL, /^/, MINHA_LINHA);
  feito.registrar('capitulo', 3, 3);
  return { mesa, feito, seguinte: mesa.abrir(numero + 1) };
}

it('quem chega à aba enquanto um começo é conferido não recebe o código de quem saiu', async () => {
  const { mesa, seguinte } = depoisDo(5);
  await ensaiar(seguinte).prepararComeco(() => queueMicrotask(() => mesa.anotar(novoCaderno())));
  expect(diferentes(seguinte.arquivos, seguinte.capitulo.inicio)).toEqual([]);
});

describe('trazer as mudanças nunca põe o nosso código no lugar do dela', () => {
  it.each([
    ['falha uma vez', (cinco) => cinco.registrar('capitulo', 1, 3)],
    ['fica quebrado', (cinco) => editar(cinco, PRINCIPAL, /$/, 'const')],
    ['recomeça', (cinco) => cinco.recomecar('do-zero')],
    ['é refeito sem a linha dela', (cinco) => (cinco.recomecar('do-zero'), seguir(cinco))],
    [
      'recebe a solução',
      (cinco) => (cinco.usarSolucao('desafio'), cinco.registrar('capitulo', 3, 3)),
    ],
  ])('quando o capítulo anterior %s', (_, mexer) => {
    const { feito, seguinte } = depoisDo(5);
    editar(seguinte, PRINCIPAL, /$/, '// do seis\n');
    mexer(feito);
    expect(seguinte.novidadesDoAnterior).toEqual([]);
  });

  it('mas oferece o que ela escreveu lá, assim que passa', async () => {
    const { feito, seguinte } = depoisDo(5);
    editar(seguinte, PRINCIPAL, /$/, '// do seis\n');
    editar(feito, PRINCIPAL, "'meu'", "'mais meu'");
    await ensaiar(seguinte).conferirAnterior();
    expect(seguinte.novidadesDoAnterior).toEqual([PRINCIPAL]);
    seguinte.trazerMudancas();
    expect(seguinte.arquivos.get(PRINCIPAL)).toMatch(/mais meu[^]*do seis/);
  });
});

describe('o capítulo seguinte', () => {
  it('recebe o código de quem só o espiou, e depois fez o anterior sem verificar', async () => {
    const mesa = new Mesa(tutorial);
    const [tres, quatro] = [mesa.abrir(3), mesa.abrir(4)];
    quatro.registrar('capitulo', 0, 3);
    for (const [caminho, texto] of tres.capitulo.fim) tres.escrever(caminho, texto);
    editar(tres, PRINCIPAL, /^/, MINHA_LINHA);
    expect(quatro.notas.join()).toContain('capítulo 3 ainda não passaram');
    await ensaiar(quatro).prepararComeco();
    expect(quatro.arquivos.get(PRINCIPAL)).toContain(MINHA_LINHA);
    expect(mesa.situacao(3)).toBe('concluído');
  });

  it('recebe o código que passou e o nome novo, sem a linha deixada pela metade', async () => {
    const { feito, seguinte } = depoisDo(3);
    const aprovado = feito.arquivos.get(PRINCIPAL);
    editar(feito, PRINCIPAL, /$/, 'const x = (');
    editar(feito, MEU_NOME, 'Zé', 'Bia');
    await ensaiar(seguinte).prepararComeco();
    expect(seguinte.arquivos.get(PRINCIPAL)).toBe(aprovado);
    expect(seguinte.arquivos.get(MEU_NOME)).toContain('Bia');
    expect(seguinte.notas.join()).toContain(`o que você mudou depois em ${PRINCIPAL} ficou lá`);
  });
});

it('um arquivo pela metade não entra na solução nem no capítulo seguinte, e um que serve, sim', async () => {
  const mesa = new Mesa(tutorial);
  const [cinco, seis] = [mesa.abrir(5), mesa.abrir(6)];
  cinco.escrever('model/Partda.ts', 'export class {');
  cinco.escrever('model/meu.ts', 'export const meu = 1;\n');
  await ensaiar(seis).prepararComeco();
  expect(diferentes(seis.arquivos, seis.capitulo.inicio)).toEqual(['model/meu.ts']);

  const solucao = await ensaiar(cinco).solucao('capitulo');
  expect(diferentes(solucao.projeto, cinco.capitulo.fim)).toEqual(['model/meu.ts']);
  expect(solucao.notas.join()).toContain('model/Partda.ts fica de fora');
  cinco.usarSolucao('capitulo', solucao);
  cinco.restaurar();
  expect(cinco.arquivos.has('model/Partda.ts')).toBe(true);
});

it('nenhuma sequência de trocas apaga o que ela escreveu', () => {
  const um = new Mesa(PEQUENO).abrir(1);
  um.escrever(A, 'a minha versão');
  for (let vez = 0; vez < 30; vez++) {
    um.usarSolucao('capitulo');
    um.recomecar();
    if (vez >= 15) um.escrever(A, `tentativa ${vez}`);
    if (vez === 14) expect(um.copias.length).toBe(3);
  }
  um.restaurar(um.copias.findLastIndex(({ escrita }) => escrita));
  expect(um.arquivos.get(A)).toBe('a minha versão');
});

describe('a solução', () => {
  it('fica anotada, e só conclui o capítulo enquanto está no código', async () => {
    const mesa = new Mesa(PEQUENO);
    const um = mesa.abrir(1);
    const situacoes = [
      () => um.escrever(A, 'meu'),
      () => um.usarSolucao('capitulo'),
      () => (um.escrever('src/b.ts', 'retoque'), um.registrar('capitulo', 2, 2)),
      () => um.restaurar(),
      () => um.restaurar(),
      () => (um.restaurar(), um.registrar('capitulo', 2, 2)),
      () => (um.usarSolucao('capitulo'), um.recomecar()),
    ].map((fazer) => (fazer(), mesa.situacao(1)));
    expect(situacoes).toEqual([
      'começado',
      'começado, usou a solução',
      'concluído com a solução',
      'começado, usou a solução',
      'concluído com a solução',
      'concluído, usou a solução',
      'concluído, usou a solução',
    ]);
    expect((await mesa.levar()).situacao(1)).toBe('concluído, usou a solução');
  });

  it('não conta como usada se só tira um arquivo que sobrava', () => {
    const mesa = new Mesa(PEQUENO);
    const um = mesa.abrir(1);
    um.escrever(A, 'a1');
    um.escrever('model/Partda.ts', 'class {');
    um.usarSolucao('capitulo', { projeto: um.capitulo.fim, notas: [] });
    um.registrar('capitulo', 2, 2);
    expect([um.arquivos.has('model/Partda.ts'), mesa.situacao(1)]).toEqual([false, 'concluído']);
  });

  it('é reconhecida em um progresso da versão 1, pelas cópias', async () => {
    const mesa = new Mesa(tutorial, await lerCaderno(textoAntigo('caio'), buscarBase));
    expect([1, 2, 3, 4, 5, 6].map((numero) => mesa.situacao(numero))).toEqual([
      'concluído, usou a solução do desafio',
      'concluído com a solução',
      'concluído com a solução', // usou, passou e voltou atrás
      'concluído, usou a solução', // usou, recomeçou e refez
      'começado, usou a solução',
      'concluído', // copiou os quadros letra por letra
    ]);
  });

  it('aparece na planilha da turma, e não põe ninguém à frente de quem fez o trabalho', async () => {
    const sumario = new Map([['primeiros-passos', { numero: 2, titulo: 'Primeiros passos' }]]);
    const turma = new Turma(sumario, buscarBase);
    const tres = JSON.parse(textoAntigo('ana'));
    tres.capitulos = { 1: tres.capitulos[1], 2: tres.capitulos[2], 3: tres.capitulos[3] };
    for (const texto of [JSON.stringify(tres), textoAntigo('caio')]) {
      await turma.receber(new File([texto], 'p.json'));
    }
    const [ana, caio] = turma.estudantes;
    expect([ana, caio]).toMatchObject([
      { concluidos: 3, solucoes: 0 },
      { concluidos: 3, solucoes: 5, desafios: 0 },
    ]);
    const { comparar } = colunas(turma).find(({ titulo }) => titulo === 'Concluídos')!;
    expect(comparar(ana, caio)).toBeGreaterThan(0);
    expect(planilha(turma, [caio])).toMatch(
      /usou a solução;Capítulo 2\r\n.*;5;concluído com a solução/,
    );
  });
});

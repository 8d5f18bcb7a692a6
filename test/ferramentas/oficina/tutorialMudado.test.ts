import { createHash } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { lerBaseDaVersao1, textoDaBase } from '../../../ferramentas/site/tutorial/baseDaVersao1';
import { temCodigo, VERIFICACAO_DO_CAPITULO } from '../../../ferramentas/capitulos/Capitulo';
import { conferirTipos } from '../../../ferramentas/capitulos/conferirTipos';
import { lerCapitulos } from '../../../ferramentas/capitulos/lerCapitulos';
import { rodarVerificacoes } from '../../../ferramentas/capitulos/rodarVerificacoes';
import { MEU_NOME } from '../../../ferramentas/capitulos/soDela';
import { idDoCapitulo } from '../../../ferramentas/progresso/caderno/Caderno';
import { abrirEdicao, tirarEdicao } from '../../../ferramentas/progresso/caderno/edicoes';
import { lerCaderno } from '../../../ferramentas/progresso/formato/formato';
import { diferentes, editar } from '../progresso/apoio';
import { buscarBase, ensaiar, Mesa, textoAntigo } from '../progresso/Mesa';

const [DIRECAO, RUMO] = ['model/grade/Direcao.ts', 'model/grade/Rumo.ts'];
const HEROI = 'data/sprites/wumboss/heroi.txt';
const hoje = lerCapitulos().filter(temCodigo);
const antigos = lerBaseDaVersao1();

/** Os capítulos até o 9, com uma troca feita em todos os caminhos e textos. */
function tutorialCom(capitulos: typeof antigos, trocar = (json: string) => json) {
  const edicoes = trocar(JSON.stringify(capitulos.slice(0, 10).map(tirarEdicao)));
  return { molde: new Map(), capitulos: JSON.parse(edicoes).map(abrirEdicao) };
}
const renomear = (json: string) => json.replace(/\/Direcao(?=\.ts|')/g, '/Rumo');
const renomeado = tutorialCom(hoje, renomear);

/** Ana fez os capítulos 1 a 7 do seu jeito, e parou depois do passo 2 do capítulo 8. */
async function ana(tutorial = renomeado) {
  return new Mesa(tutorial, await lerCaderno(textoAntigo('ana'), buscarBase));
}
const temOMetodo = (projeto) => [...projeto.values()].some((texto) => texto.includes('gritar()'));

describe('a base da versão 1', () => {
  it('nunca muda', () => {
    expect(createHash('sha256').update(textoDaBase()).digest('hex')).toBe(
      'b9e88066d1b218eb460acd0b9e2ca5aeb5adce8262b3aaa47b94090fb4e7414c',
    );
  });

  it('só tem capítulos que o tutorial de hoje reconhece pelo nome da pasta', () => {
    const ids = (capitulos: typeof antigos) => capitulos.map(({ nome }) => idDoCapitulo(nome));
    expect(ids(hoje)).toEqual(expect.arrayContaining(ids(antigos)));
    expect(new Set(ids(hoje)).size).toBe(hoje.length);
  });
});

describe('depois que Direcao.ts muda de nome no tutorial', () => {
  it('o projeto dela é o mesmo, compila, passa nas verificações e sai igual no zip', async () => {
    const [antes, depois] = [await ana(tutorialCom(antigos)), await (await ana()).levar()];
    const [sete, oito] = [depois.abrir(7), depois.abrir(8)];
    expect(diferentes(oito.arquivos, antes.abrir(8).arquivos)).toEqual([]);
    expect([oito.arquivos.size, oito.arquivos.has(DIRECAO)]).toEqual([58, true]);
    expect(oito.mudancasDoTutorial).toEqual(expect.arrayContaining([DIRECAO, RUMO]));
    expect([5, 7, 8].map((n) => depois.situacao(n))).toEqual([
      'concluído',
      'concluído',
      'começado',
    ]);

    const projetos = [
      new Map([...sete.arquivos, ...sete.edicao.verificacoes]),
      new Map([...oito.solucao('capitulo').projeto, ...oito.edicao.verificacoes]),
    ];
    expect((await conferirTipos([sete.arquivos, oito.arquivos])).flat()).toEqual([]);
    const rodadas = projetos.map((projeto) => ({ projeto, verificacao: VERIFICACAO_DO_CAPITULO }));
    for (const { passaram, falharam } of await rodarVerificacoes(rodadas)) {
      expect([passaram.length > 0, falharam]).toEqual([true, []]);
    }

    const zip = Object.entries(unzipSync(oito.zip().conteudo as Uint8Array));
    const baixado = new Map(zip.map(([nome, b]) => [nome.replace(/^.*?\//, ''), strFromU8(b)]));
    const fora = diferentes(baixado, new Map([...oito.arquivos, ...oito.edicao.verificacoes]));
    expect(fora.filter((nome) => !nome.startsWith('apoio/'))).toEqual([]);
  });

  it('ela passa para a versão nova com o código dela, e pode voltar', async () => {
    const mesa = await ana();
    const oito = mesa.abrir(8);
    const antes = oito.arquivos;
    const [comMeuCodigo, comToques] = await ensaiar(oito).atualizacoes();
    expect([comMeuCodigo.incerta, comToques.incerta]).toEqual([false, false]);
    expect(comToques.notas.join()).toContain('até o passo 2');
    for (const { projeto } of [comMeuCodigo, comToques]) {
      expect([projeto.has(DIRECAO), projeto.has(RUMO)]).toEqual([false, true]);
      expect(projeto.get('model/bussola.ts')).toContain('./grade/Rumo');
      expect([projeto.get(MEU_NOME)?.includes('Zé'), projeto.get(HEROI)]).toEqual([
        true,
        antes.get(HEROI),
      ]);
    }

    oito.atualizar(comMeuCodigo);
    expect([temOMetodo(oito.arquivos), oito.mudancasDoTutorial]).toEqual([true, []]);
    expect([oito.edicao, oito.novidadesDoAnterior]).toEqual([oito.capitulo, []]);
    const devolta = (await mesa.levar()).abrir(8);
    devolta.restaurar();
    expect(diferentes(devolta.arquivos, antes)).toEqual([]);
    expect(devolta.mudancasDoTutorial).toContain(RUMO);
  });

  it('um capítulo concluído continua concluído na versão nova, de qualquer dos jeitos', async () => {
    for (const jeito of [0, 1]) {
      const mesa = await ana();
      const seis = mesa.abrir(6);
      seis.atualizar({ ...seis.atualizacoes()[jeito], incerta: false });
      expect([mesa.situacao(6), seis.aprovado]).toEqual(['concluído', true]);
      expect(mesa.abrir(7).novidadesDoAnterior).toEqual([]);
    }
  });

  it('o capítulo seguinte continua o código dela se ele compila, e senão fica com os toques', async () => {
    const mesa = await ana();
    const capitulos = { ...mesa.caderno.capitulos };
    delete capitulos['a-chave-e-a-saida'];
    mesa.caderno = { ...mesa.caderno, capitulos };
    const oito = mesa.abrir(8);
    await ensaiar(oito).prepararComeco();
    expect([temOMetodo(oito.arquivos), oito.arquivos.has(DIRECAO)]).toEqual([true, false]);
    expect([oito.comecou, oito.mudancasDoTutorial]).toEqual([false, []]);

    // Um nome que o tutorial novo não tem mais, e que nenhum import acertado resolve.
    editar(
      mesa.abrir(7),
      'model/bussola.ts',
      /^/,
      "import { OPOSTA } from '../progresso/grade/Direcao';\n",
    );
    mesa.abrir(7).registrar('capitulo', 3, 3);
    const semOposta = tutorialCom(hoje, (json) => renomear(json).replaceAll('OPOSTA', 'CONTRA'));
    const outro = (await mesa.levar(semOposta)).abrir(8);
    await ensaiar(outro).prepararComeco();
    expect(await conferirTipos([outro.arquivos])).toEqual([[]]);
    expect(outro.arquivos.get(MEU_NOME)).toContain('Zé');
    expect(outro.notas.join()).toContain(
      'não consegui fazê-lo compilar com o que o tutorial mudou',
    );
  });

  it('quem prefere ficar como está só é avisada de novo se o capítulo mudar outra vez', async () => {
    const mesa = await ana();
    mesa.abrir(8).dispensarAtualizacao();
    expect((await mesa.levar()).abrir(8).dispensouAtualizacao).toBe(true);
    expect((await mesa.levar(tutorialCom(hoje))).abrir(8).dispensouAtualizacao).toBe(false);
  });
});

it('comentários, verificações e outros capítulos mudam sem alarme', async () => {
  const mesa = await ana(
    tutorialCom(antigos, (json) =>
      json
        .replaceAll('no sentido do relógio', 'em sentido horário')
        .replaceAll("from 'vitest';", "from 'vitest'; const nova = 1;")
        .replaceAll('class Orc', 'class Ogro'),
    ),
  );
  for (let numero = 1; numero <= 8; numero++) {
    const { mudancasDoTutorial, novidadesDoAnterior } = mesa.abrir(numero);
    expect([numero, mudancasDoTutorial, novidadesDoAnterior]).toEqual([numero, [], []]);
  }
  expect(mesa.abrir(8).edicao.verificacoes.get(VERIFICACAO_DO_CAPITULO)).toContain('nova = 1');
});

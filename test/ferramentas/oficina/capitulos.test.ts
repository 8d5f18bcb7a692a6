import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { temCodigo } from '../../../ferramentas/capitulos/Capitulo';
import { lerCapitulos } from '../../../ferramentas/capitulos/lerCapitulos';
import { montarProjeto } from '../../../ferramentas/capitulos/montarProjeto';
import { empacotar, lerPacote } from '../../../ferramentas/capitulos/pacoteDeCapitulos';
import { lerMolde } from '../../../ferramentas/capitulos/projetoAvulso';
import { MEU_NOME } from '../../../ferramentas/capitulos/soDela';
import { ehCaminho } from '../../../ferramentas/bancada/projeto/caminhos';
import { diferentes, editar, Navegador, PRINCIPAL, seguir } from '../progresso/apoio';

const originais = lerCapitulos().filter(temCodigo);
const tutorial = lerPacote(empacotar(originais, lerMolde(originais)));
const HEROI = 'data/sprites/wumboss/heroi.txt';
const comoZe = (texto: string) => texto.replaceAll("'Lia'", () => "'Zé $& d\\'Ávila'");

async function depoisDoCapitulo1() {
  const progresso = await new Navegador(tutorial).aba();
  const um = progresso.abrir(1);
  seguir(um, comoZe);
  editar(um, HEROI, 'KKK', 'NNN');
  return { progresso, um, heroi: um.arquivos.get(HEROI) };
}

describe('o pacote dos capítulos', () => {
  it('devolve cada ponto de cada capítulo, com caminhos que o progresso aceita', () => {
    for (const [i, original] of originais.entries()) {
      const pontos = (c = tutorial.capitulos[i]!) => [
        ...[c.inicio, c.fim, c.verificacoes, c.solucao.depois],
        ...c.passos.map(({ depois }) => depois),
      ];
      const lidos = pontos();
      expect(pontos(original).flatMap((ponto, n) => diferentes(ponto, lidos[n]!))).toEqual([]);
      expect([...original.solucao.depois.keys()].filter((nome) => !ehCaminho(nome))).toEqual([]);
    }
  });

  it('dá, em zip, o projeto do terminal com o trabalho da pessoa', async () => {
    const { um } = await depoisDoCapitulo1();
    const zip = Object.entries(unzipSync(um.zip().conteudo as Uint8Array));
    const baixado = new Map(zip.map(([nome, b]) => [nome.replace(/^.*?\//, ''), strFromU8(b)]));
    expect(diferentes(baixado, montarProjeto(tutorial, originais[1]!))).toEqual([
      HEROI,
      MEU_NOME,
      PRINCIPAL,
    ]);
    expect(baixado.get(MEU_NOME)).toContain('Ávila');
  });
});

describe('de um capítulo a outro', () => {
  it('quem digita tudo do seu jeito chega ao fim com os seus toques', async () => {
    const navegador = new Navegador(tutorial);
    const { progresso, heroi } = await depoisDoCapitulo1();
    const um = progresso.abrir(1);
    um.escrever('model/meu.ts', 'export const meu = 1;\n');
    um.registrar('capitulo', 3, 3);
    for (const { numero, comecaNoJogo } of tutorial.capitulos.slice(2)) {
      const trabalho = progresso.abrir(numero);
      const { inicio, fim } = trabalho.capitulo;
      expect(trabalho.arquivos.get(HEROI), `capítulo ${numero}`).toBe(heroi);
      expect(trabalho.arquivos.has('model/meu.ts')).toBe(true);
      expect([...inicio.keys()].filter((nome) => !trabalho.arquivos.has(nome))).toEqual([]);
      expect(trabalho.arquivos.get(MEU_NOME)).toContain('Ávila');
      if (numero > 2 && !comecaNoJogo) expect(trabalho.arquivos.get(PRINCIPAL)).toContain('// eu');

      seguir(trabalho, (texto) => `${comoZe(texto)}// eu\n`);
      const semMarca = [...trabalho.arquivos].map(
        ([n, t]) => [n, t.replace('// eu\n', '')] as const,
      );
      expect(diferentes(new Map(semMarca), fim).filter((nome) => nome !== PRINCIPAL)).toEqual(
        expect.arrayContaining([HEROI, 'model/meu.ts']),
      );
      if (!comecaNoJogo) expect(diferentes(new Map(semMarca), fim).length).toBe(3);
    }
    const outro = await navegador.aba();
    await outro.importar(new Blob([progresso.exportar().conteudo]));
    expect(diferentes(outro.abrir(27).arquivos, progresso.abrir(27).arquivos)).toEqual([]);
  });

  it('quem pula capítulos recebe o nosso código, com o nome e o sprite', async () => {
    const { progresso, um, heroi } = await depoisDoCapitulo1();
    um.escrever('model/meu.ts', "import '../view/palco';\n");
    um.escrever('data/sprites/wumboss/orc.txt', 'o meu orc');
    for (const { numero, inicio } of tutorial.capitulos.slice(3)) {
      const { arquivos, comecos } = progresso.abrir(numero);
      expect(comecos).toEqual(['meus-toques', 'do-zero']);
      expect(arquivos.get(HEROI)).toBe(heroi);
      expect(arquivos.get(MEU_NOME)).toContain('Ávila');
      expect(diferentes(arquivos, inicio)).toEqual([
        HEROI,
        'data/sprites/wumboss/orc.txt',
        MEU_NOME,
      ]);
    }
  });

  it('um capítulo pela metade não estraga o seguinte, a não ser a pedido', async () => {
    const { progresso, um } = await depoisDoCapitulo1();
    um.recomecar('meus-toques');
    editar(um, PRINCIPAL, /$/, 'montarPalco(');
    um.registrar('capitulo', 0, 3);
    const dois = progresso.abrir(2);
    expect(dois.arquivos.get(PRINCIPAL)).toBe(dois.capitulo.inicio.get(PRINCIPAL));
    expect(dois.notas.join()).toContain('capítulo 1 ainda não passaram');
    dois.recomecar('meu-codigo');
    expect(dois.arquivos.get(PRINCIPAL)).toBe(um.arquivos.get(PRINCIPAL));
    dois.recomecar('do-zero');
    expect(diferentes(dois.arquivos, dois.capitulo.inicio)).toEqual([MEU_NOME]);
    expect(dois.anteriorMudou).toBe(false);
  });

  it('um arquivo pronto que a pessoa mudou é trocado com aviso, mas um desenho dela fica', async () => {
    const { progresso, um } = await depoisDoCapitulo1();
    um.escrever('view/palco.ts', '// o meu palco\n');
    um.escrever('data/sprites/wumboss/orc.txt', 'o meu orc');
    um.registrar('capitulo', 3, 3);
    const dois = progresso.abrir(2);
    expect(dois.arquivos.get('view/palco.ts')).toBe(dois.capitulo.inicio.get('view/palco.ts'));
    expect(dois.notas[1]).toContain('mudado em view/palco.ts. A sua versão continua no capítulo 1');
    expect(dois.arquivos.get('data/sprites/wumboss/orc.txt')).toBe('o meu orc');
    expect(um.arquivos.get('view/palco.ts')).toBe('// o meu palco\n');
  });

  it('o que muda em um capítulo anterior só vem a pedido, sem apagar o que já foi feito', async () => {
    const { progresso, um } = await depoisDoCapitulo1();
    const dois = progresso.abrir(2);
    editar(dois, MEU_NOME, /^/, '// do dois\n');
    expect(dois.anteriorMudou).toBe(false);
    editar(um, MEU_NOME, 'Ávila', 'Assis');
    expect([dois.anteriorMudou, dois.arquivos.get(MEU_NOME)?.includes('Assis')]).toEqual([
      true,
      false,
    ]);
    dois.trazerMudancas();
    expect(dois.arquivos.get(MEU_NOME)).toMatch(/do dois[^]*Assis/);
    expect(dois.anteriorMudou).toBe(false);

    editar(um, MEU_NOME, 'Assis', 'Um');
    editar(dois, MEU_NOME, 'Assis', 'Dois');
    dois.trazerMudancas();
    expect(dois.arquivos.get(MEU_NOME)).toContain('Dois');
    expect(dois.notas[0]).toContain(MEU_NOME);
  });

  it('a solução é o nosso código com os toques da pessoa, sem o arquivo posto na pasta errada', async () => {
    const { progresso, heroi } = await depoisDoCapitulo1();
    const cinco = progresso.abrir(5);
    cinco.escrever('model/Criatura.ts', 'class {');
    const solucao = cinco.solucao('capitulo').projeto;
    expect(diferentes(solucao, cinco.capitulo.fim)).toEqual([HEROI, MEU_NOME]);
    expect(solucao.get(MEU_NOME)).toContain('Ávila');
    expect(cinco.solucao('desafio').projeto.get(HEROI)).toBe(heroi);
  });

  it('os arquivos prontos de um passo chegam quando o código os importa, e uma vez só', async () => {
    const trabalho = (await new Navegador(tutorial).aba()).abrir(19);
    const pronto = 'controller/argumentos.ts';
    trabalho.trazerProntosEsquecidos();
    expect(diferentes(trabalho.arquivos, trabalho.capitulo.inicio)).toEqual([]);
    trabalho.escrever('model/x.ts', "import { x } from '../controller/argumentos';");
    trabalho.trazerProntosEsquecidos();
    editar(trabalho, pronto, /$/, '// meu');
    trabalho.trazerProntos(trabalho.capitulo.passos.length);
    expect(trabalho.arquivos.get(pronto)).toBe(`${trabalho.capitulo.fim.get(pronto)}// meu`);
  });
});

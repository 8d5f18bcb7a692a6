import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { apagar, gravar, ler, listar } from '../../ferramentas/sistema/arquivos';
import { lerBaseDaVersao1 } from '../../ferramentas/site/tutorial/baseDaVersao1';
import { aplicarBloco, lerBlocos } from '../../ferramentas/capitulos/blocos';
import { diferenca, mudar } from '../../ferramentas/bancada/projeto/Projeto';
import { ehDoJogoPronto } from '../../ferramentas/capitulos/Capitulo';
import { lerCapitulos, lerJogo } from '../../ferramentas/capitulos/lerCapitulos';
import { montarProjeto } from '../../ferramentas/capitulos/montarProjeto';
import { lerMolde } from '../../ferramentas/capitulos/projetoAvulso';
import { MEU_NOME, MINHA_FIGURA, MINHA_SALA } from '../../ferramentas/capitulos/soDela';
import { comNpm, type Usar } from './comNpm';
import { comToquesAParte } from '../../ferramentas/oficina/comeco/toques';
import { DOIS, miniatura, vaga } from '../ferramentas/capitulos/miniatura';
import { projetosDe } from './projetosDe';

const PRINCIPAL = 'src/navegador/principal.ts';
const NA_COPIA = 'o que você tinha escrito neles está na cópia:';
const capitulos = lerCapitulos();
const doTutorial = projetosDe(capitulos);

const noProjeto = (numero: number, usar: Usar, projetos = doTutorial) =>
  comNpm(projetos(numero), usar);
const capitulo = (numero: number) => capitulos.find((um) => um.numero === numero)!;

describe('em uma pasta só', () => {
  it('os comandos e os blocos dos textos levam do primeiro capítulo ao fim do último', () =>
    noProjeto(0, ({ cwd, npm, jogo }) => {
      const publicado = lerJogo();
      // O que ela escreveu e o jogo publicado não tem, como os testes, segue com ela.
      const daPessoa = new Map<string, string>();
      for (const capitulo of capitulos) {
        let projeto = jogo();
        for (const bloco of lerBlocos(capitulo.texto)) {
          const comando =
            bloco.linguagem === 'sh' && /^npm run ((capitulo|prontos) .*)/.exec(bloco.conteudo);
          if (comando) {
            expect(npm(comando[1]).status, `${capitulo.nome}: ${comando[0]}`).toBe(0);
            projeto = jogo();
          } else if (bloco.papel === 'arquivo' || bloco.papel === 'apagar') {
            projeto = aplicarBloco(projeto, bloco);
            if (bloco.papel === 'apagar') apagar(join(cwd, bloco.arquivo));
            else gravar(join(cwd, bloco.arquivo), projeto.get(bloco.arquivo));
          }
        }
        if (ehDoJogoPronto(capitulo)) {
          for (const par of capitulo.fim) if (!publicado.has(par[0])) daPessoa.set(...par);
        }
        const nome = [...capitulos[1].fim].filter(([arquivo]) => arquivo === MEU_NOME);
        const oNome = new Map(capitulo.comecaNoJogo ? nome : []);
        expect(jogo(), capitulo.nome).toEqual(mudar(daPessoa, capitulo.fim, oNome));
        const verificacoes = listar(join(cwd, 'verificacoes')).map(
          (nome) => `verificacoes/${nome}`,
        );
        expect(verificacoes).toEqual([...capitulo.verificacoes.keys()]);
      }
    }));
});

describe('npm run capitulo', () => {
  it('mantém o código e os sprites de quem aprende', () =>
    noProjeto(0, ({ cwd, npm }) => {
      const meus = [PRINCIPAL, 'data/sprites/wumboss/heroi.txt', 'model/meu.ts'];
      for (const arquivo of meus) gravar(join(cwd, arquivo), 'meu');
      for (const numero of [1, 2]) expect(npm(`capitulo ${numero}`).status).toBe(0);
      expect(meus.map((arquivo) => ler(cwd, arquivo))).toEqual(['meu', 'meu', 'meu']);
    }));

  it('com "do-zero", troca tudo, mas guarda uma cópia a cada vez', () =>
    noProjeto(0, ({ cwd, npm, jogo }) => {
      for (const texto of ['um', 'dois']) {
        gravar(join(cwd, 'model/meu.ts'), texto);
        expect(npm('capitulo 0 do-zero').status).toBe(0);
      }
      expect(jogo()).toEqual(capitulos[0].inicio);
      expect(ler(cwd, 'copias/capitulo-0/model/meu.ts')).toBe('um');
      expect(ler(cwd, 'copias/capitulo-0-2/model/meu.ts')).toBe('dois');
    }));

  it('com "do-zero", ficam o nome, a figura, a sala e os desenhos, e o resto é citado', () =>
    noProjeto(4, ({ cwd, npm, jogo }) => {
      const meus = new Map([
        [MEU_NOME, "export let nome = 'Ana';\n"],
        [MINHA_FIGURA, 'cacadora\n'],
        [MINHA_SALA, ler(cwd, MINHA_SALA).replace('P__P__', 'P_PPP_')],
        ['data/sprites/wumboss/orc.txt', 'o meu orc'],
      ]);
      for (const [arquivo, texto] of meus) gravar(join(cwd, arquivo), texto);
      gravar(join(cwd, PRINCIPAL), 'meu');
      gravar(join(cwd, 'model/meu.ts'), 'meu');
      const { stdout } = npm('capitulo 12 do-zero');
      expect(stdout).toContain(`Troquei pelos nossos; ${NA_COPIA}\n  ${PRINCIPAL}\n\n`);
      expect(stdout).toContain(`Saíram do projeto; ${NA_COPIA}\n  model/meu.ts\n\n`);
      expect(jogo()).toEqual(mudar(capitulo(12).inicio, meus));
      npm('capitulo 23 do-zero');
      expect(jogo()).toEqual(mudar(capitulo(23).inicio, meus));
    }));

  it('ao trocar de jogo, junta o que não briga, cita o que trocou e não apaga o que é dela', () =>
    noProjeto(24, ({ cwd, npm }) => {
      const { inicio, fim, passos } = capitulo(24);
      const ensinados = new Set(passos.flatMap(({ mudancas }) => [...mudancas.keys()]));
      const COBRA = 'model/cobrinha/Cobra.ts';
      const [outro, terceiro] = [...ensinados].filter(
        (arquivo) => arquivo !== COBRA && !arquivo.startsWith('test/'),
      );
      const pronta = fim.get(COBRA)!.replace('CURVAS = 2', 'CURVAS = 5');
      expect(pronta).not.toBe(fim.get(COBRA));
      gravar(join(cwd, COBRA), pronta);
      gravar(join(cwd, outro), 'do meu jeito');
      gravar(join(cwd, 'verificacoes/minha.test.ts'), 'minha');
      gravar(join(cwd, 'verificacoes/capitulo.test.ts'), 'mexi');
      const esvaziado = [...capitulo(25).fornecidos].find(([a, t]) => t && inicio.has(a))![0];
      gravar(join(cwd, esvaziado), `// meu\n\n${inicio.get(esvaziado)}`.replaceAll('\n', '\r\n'));

      const { stdout } = npm('capitulo 25');
      expect(ler(cwd, COBRA)).toBe(pronta);
      expect(ler(cwd, terceiro ?? outro)).toBe(fim.get(terceiro ?? outro));
      expect(ler(cwd, 'verificacoes/minha.test.ts')).toBe('minha');
      expect(stdout).toContain(`Ficaram como você deixou:\n  ${COBRA}\n\n`);
      expect(stdout).toMatch(
        new RegExp(`${NA_COPIA}\n  ${outro}\n[^:]*verificacoes/capitulo.test.ts`),
      );
      expect(stdout).toContain(`Juntei as suas mudanças com as nossas em:\n  ${esvaziado}\n\n`);
      expect(ler(cwd, esvaziado)).toBe(`// meu\n\n${capitulo(25).inicio.get(esvaziado)}`);
      expect(ler(cwd, 'copias/capitulo-24', outro)).toBe('do meu jeito');
      expect(ler(cwd, 'copias/capitulo-24/verificacoes/capitulo.test.ts')).toBe('mexi');
    }));

  it.each([
    ['capitulo', 'Diga para qual ir'],
    ['capitulo 99', 'Diga para qual ir'],
    ['capitulo 1 dozero', 'do-zero'],
    ['capitulo 0', 'npm run capitulo 0 do-zero'],
    ['prontos 7 1', 'está no capítulo 1'],
    ['prontos 1 1', 'não traz arquivos prontos'],
  ])('explica o que há de errado em "%s", e não muda nada', (comando, causa) =>
    noProjeto(1, ({ cwd, npm, jogo }) => {
      const antes = jogo();
      expect(npm(comando)).toMatchObject({ status: 1, stderr: expect.stringContaining(causa) });
      expect(jogo()).toEqual(antes);
      expect(existsSync(join(cwd, 'copias'))).toBe(false);
    }),
  );
});

it('um arquivo pronto que a pessoa esqueceu de trazer chega quando ela o importa', async () => {
  const { capitulos: dois } = await miniatura({
    [`${DOIS}/capitulo.json`]: JSON.stringify({
      resumo: '',
      prontos: { '1-golpe': ['model/golpe.ts'] },
    }),
    [`${DOIS}/README.md`]: [
      '# Golpe\n\n',
      vaga('baixar'),
      vaga('passo 1-golpe', { 'model/rascunho.ts': undefined }),
      vaga('solucao'),
    ].join(''),
  });
  await noProjeto(
    2,
    ({ cwd, npm }) => {
      expect(npm('test').status).toBe(1);
      gravar(join(cwd, 'model/meu.ts'), "export { golpe } from './golpe';\n");
      expect(npm('test')).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Trouxe os arquivos do passo 1'),
      });
    },
    projetosDe(dois),
  );
});

it('buscar os arquivos esquecidos de um passo não desfaz o que ela fez nos dos passos anteriores', () =>
  noProjeto(17, ({ cwd, npm, jogo }) => {
    const CONTEUDO = 'src/wumboss/conteudo.ts';
    const { passos } = capitulo(17);
    npm('prontos 17 4');
    npm('prontos 17 8');
    const meu = ler(cwd, CONTEUDO).replace('salas/*/*.csv', 'salas/*/m*.csv');
    gravar(join(cwd, CONTEUDO), meu);
    const antes = jogo();
    expect(npm('prontos 17 8').stdout).toContain('já estão no projeto');

    const esquecidos = passos[11].fornecidos;
    const importa = `import {} from '../${[...esquecidos.keys()][0].replace('.ts', '')}';`;
    gravar(join(cwd, 'model/meu.ts'), importa);
    const buscar = "(await import('./apoio/trazerProntos.js')).trazerProntosEsquecidos()";
    spawnSync(process.execPath, ['--input-type=module', '-e', buscar], { cwd });
    expect(jogo()).toEqual(mudar(antes, esquecidos, new Map([['model/meu.ts', importa]])));
    expect(ler(cwd, CONTEUDO)).toContain('m*.csv');
  }));

describe('o zip de um capítulo começado na versão 1', () => {
  const antigos = lerBaseDaVersao1();
  const baixar = (numero: number, retocar = (texto: string) => texto) => {
    const edicao = antigos.find((um) => um.numero === numero)!;
    const meus = mudar(edicao.fim, new Map([[PRINCIPAL, retocar(edicao.fim.get(PRINCIPAL)!)]]));
    const todos = capitulos.map((um) => (um.numero === numero ? edicao : um));
    const tutorial = { capitulos: todos, molde: lerMolde(capitulos) };
    return montarProjeto(tutorial, edicao, comToquesAParte(edicao, meus));
  };
  const sala = (texto: string) => texto.replace('P__P______P', 'P__PP_____P');
  const nome = (texto: string) => texto.replace('Lia', 'Ana');

  it('passa ao capítulo seguinte, de hoje, com o nome, a figura e a sala', () =>
    comNpm(
      baixar(6, (texto) => sala(nome(texto)).replace("'heroi'", "'cacadora'")),
      ({ cwd, npm }) => {
        expect(npm('capitulo 7').status).toBe(0);
        expect(ler(cwd, PRINCIPAL)).toBe(capitulo(7).inicio.get(PRINCIPAL));
        expect(ler(cwd, MEU_NOME)).toContain("nome = 'Ana'");
        expect(ler(cwd, MINHA_FIGURA)).toBe('cacadora\n');
        expect(ler(cwd, MINHA_SALA)).toContain('P__PP_____P');
        expect(listar(join(cwd, 'apoio/toques'))).toEqual([]);
      },
    ));

  it('passa ao jogo publicado de hoje', () =>
    comNpm(baixar(25), ({ npm, jogo }) => {
      expect(npm('capitulo 26').status).toBe(0);
      const mudam = [...diferenca(jogo(), capitulo(26).inicio).keys()];
      expect(mudam.filter((arquivo) => arquivo !== MEU_NOME)).toEqual([]);
    }));
});

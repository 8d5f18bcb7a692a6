import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { apagar, gravar, ler, listar } from '../../scripts/arquivos';
import { naBancada } from '../../tutorial/montagem/bancada';
import { aplicarBloco, lerBlocos } from '../../tutorial/montagem/blocos';
import { ehDoJogoPronto, mudar } from '../../tutorial/montagem/Capitulo';
import { lerCapitulos, lerJogo } from '../../tutorial/montagem/lerCapitulos';
import { MEU_NOME } from '../../tutorial/montagem/soDela';
import { DOIS, miniatura } from './miniatura';
import { projetosDe } from './projetosDe';

const PRINCIPAL = 'src/navegador/principal.ts';
const PASTAS = ['model', 'controller', 'view', 'src', 'data', 'test'];
const capitulos = lerCapitulos();
const doTutorial = projetosDe(capitulos);

/** Um projeto de quem aprende, no começo de um capítulo, com o seu `npm run`. */
function noProjeto(numero: number, usar, projetos = doTutorial) {
  const projeto = projetos(numero);
  const { scripts } = JSON.parse(projeto.get('package.json')!);
  return naBancada(projeto, (cwd) => {
    const npm = (linha: string) => {
      const [script, ...resto] = linha.split(' ');
      const argumentos = [...scripts[script].split(' ').slice(1), ...resto];
      return spawnSync(process.execPath, argumentos, { cwd, encoding: 'utf8' });
    };
    const jogo = () =>
      new Map(
        PASTAS.flatMap((pasta) => listar(join(cwd, pasta)).map((nome) => `${pasta}/${nome}`)).map(
          (arquivo) => [arquivo, ler(cwd, arquivo)],
        ),
      );
    return usar({ cwd, npm, jogo });
  });
}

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
  const passos = [
    { nome: '1-golpe', apagar: ['model/rascunho.ts'], fornecidos: ['model/golpe.ts'] },
  ];
  const { capitulos: dois } = await miniatura({
    [`${DOIS}/capitulo.json`]: JSON.stringify({ resumo: '', passos }),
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

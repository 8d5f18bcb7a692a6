import { describe, expect, it } from 'vitest';
import { lerBaseDaVersao1 } from '../../../ferramentas/site/tutorial/baseDaVersao1';
import { mudar, type Projeto } from '../../../ferramentas/bancada/projeto/Projeto';
import { lerCapitulos } from '../../../ferramentas/capitulos/lerCapitulos';
import { rodarVerificacoes } from '../../../ferramentas/capitulos/rodarVerificacoes';
import * as dela from '../../../ferramentas/capitulos/soDela';
import { comToques } from '../../../ferramentas/oficina/comeco/toques';
import { diferentes, editar, Navegador, PRINCIPAL, seguir } from '../progresso/apoio';

const { MEU_NOME, MINHA_FIGURA, MINHA_SALA, MINHA_OUTRA_SALA, MINHA_SALA_EM_CSV } = dela;
const [hoje, antigos] = [lerCapitulos(), lerBaseDaVersao1()];
const abrir = async (numero: number) =>
  (await new Navegador({ capitulos: hoje, molde: new Map() }).aba()).abrir(numero);
const com = (projeto: Projeto, trocas: Record<string, string>) =>
  mudar(projeto, new Map(Object.entries(trocas)));
const levar = (arquivos: Projeto, capitulo, destino = capitulo, nosso = destino.fim) =>
  comToques(nosso, destino, { capitulo, arquivos, terminou: false });
const fileiras = (texto = '') => texto.replace(/[,;]/g, '').match(/P\S{9}P/g);
const lista = (variavel: string, sala: string[]) =>
  `export const ${variavel} = [\n${sala.map((fileira) => `  '${fileira}',\n`).join('')}];\n`;

/** Tem parede onde o tutorial põe o herói e os goblins. */
const LABIRINTO = `PPPPPPPPPPP PP_______PP PPP_PPP_PPP P___P_P___P P_PPP_PPP_P P___P_____P
  P_P_PPP_P_P P_P_____P_P P_PPP_PPP_P P_________P PPPPPPPPPPP`.split(/\s+/);

describe('o nome, a figura e as salas', () => {
  it.each(['meus-toques', 'do-zero'] as const)('ficam ao recomeçar com %s', async (comeco) => {
    const trabalho = await abrir(4);
    const ORC = 'data/sprites/wumboss/orc.txt';
    trabalho.escrever(MEU_NOME, '// Eu!\nexport let nome = "Joana d\'Arc";\nconst idade = 17;\n');
    trabalho.escrever(MINHA_FIGURA, 'cacadora');
    editar(trabalho, MINHA_SALA, 'P__P______P', 'P__PP_V___P');
    trabalho.escrever(ORC, 'o meu orc');
    trabalho.escrever('model/meu.ts', 'export {};');
    trabalho.escrever(PRINCIPAL, 'pela metade');
    const antes = trabalho.arquivos;
    trabalho.recomecar(comeco);
    const voltam = comeco === 'do-zero' ? [ORC, 'model/meu.ts', PRINCIPAL] : [PRINCIPAL];
    expect(diferentes(antes, trabalho.arquivos)).toEqual(voltam);
  });

  it('chegam à solução de todos os capítulos', () => {
    const meus = com(hoje[3].fim, {
      [MEU_NOME]: "export const nome = 'Ana';\n",
      [MINHA_FIGURA]: 'alquimista\n',
      [MINHA_SALA]: hoje[3].fim.get(MINHA_SALA)!.replace('P__P______P', 'P__PPP____P'),
    });
    for (const destino of hoje.slice(3)) {
      const solucao = levar(meus, hoje[3], destino);
      expect(solucao.get(MEU_NOME), destino.nome).toBe(meus.get(MEU_NOME));
      expect(solucao.get(MINHA_FIGURA)).toBe('alquimista\n');
      expect(solucao.get(MINHA_SALA)).toContain('P__PPP____P');
      expect(diferentes(solucao, destino.fim).filter((um) => !dela.SO_DELA.includes(um))).toEqual(
        [],
      );
    }
  });

  it('de quem só seguiu os passos acompanham a lição', () => {
    for (const capitulo of hoje.slice(0, 23)) {
      const solucao = levar(capitulo.passos[0].depois, capitulo);
      expect(diferentes(solucao, capitulo.fim).filter((um) => dela.SO_DELA.includes(um))).toEqual(
        [],
      );
    }
  });

  it.each([
    ["export const nome = 'Ana;", "'Ana'"],
    ['export const nome = Ana Maria;', "'Ana Maria'"],
    ['export const nome = ´Zé´;', "'Zé'"],
    ["export const nome = 'Joana d'Arc';", `"Joana d'Arc"`],
    ["const nome = 'Ana';", "'Ana'"],
    ["export const Nome = 'Ana';", "'Ana'"],
    ["export const nome = 'Ana';\nescrever(nome, 4, 3);", "'Ana'"],
    ["export const nome = 'Ana';\nexport const nome = 'Bia';", "'Bia'"],
    ['export const nome =', "'Lia'"],
  ])('de um arquivo com erro, como %s, a solução salva o nome', (texto, nome) => {
    const solucao = levar(com(hoje[1].inicio, { [MEU_NOME]: texto }), hoje[1]);
    expect(solucao.get(MEU_NOME)).toBe(hoje[1].fim.get(MEU_NOME)!.replace("'Lia'", nome));
  });

  it('de uma planta sem uma vírgula, uma aspa e uma parede, a solução salva o desenho', () => {
    const certa = hoje[3].fim.get(MINHA_SALA)!.replace('P__P______P', 'P__PPP____P');
    const errada = certa
      .replace("PPP____P',", "PPP____P'")
      .replace("PPP__PP___P'", 'PPP__PP___P')
      .replace('P_________P', 'P________');
    expect(levar(com(hoje[3].fim, { [MINHA_SALA]: errada }), hoje[3]).get(MINHA_SALA)).toBe(certa);
  });

  it('a sala dela ganha as peças novas, vira o CSV, e as soluções passam com ela', async () => {
    const meus = {
      [MINHA_SALA]: lista('planta', LABIRINTO),
      [MINHA_OUTRA_SALA]: lista('LINHAS', LABIRINTO),
    };
    const solucoes = [3, 5, 8, 10, 15].map((numero) => {
      const capitulo = hoje[numero];
      return mudar(levar(com(capitulo.inicio, meus), capitulo), capitulo.verificacoes);
    });
    const paredes = (sala: string[] | null) => sala!.join(' ').replace(/[^P ]/g, '_');
    const semAPartida = LABIRINTO.with(1, 'P________PP');
    expect(paredes(fileiras(solucoes[4].get(MINHA_SALA_EM_CSV)))).toBe(semAPartida.join(' '));
    const verificacao = 'verificacoes/capitulo.test.ts';
    const placares = await rodarVerificacoes(solucoes.map((projeto) => ({ projeto, verificacao })));
    expect(placares.flatMap(({ falharam }) => falharam)).toEqual([]);
  });

  it('ao recomeçar, o CSV só perde o que o código do começo ainda não sabe ler', async () => {
    const trabalho = await abrir(16);
    seguir(trabalho);
    editar(trabalho, MINHA_SALA_EM_CSV, 'P,_,_,_,_,_,_,_,V', 'P,_,P,P,_,_,_,_,V');
    const minha = trabalho.arquivos.get(MINHA_SALA_EM_CSV)!;
    trabalho.recomecar('meus-toques');
    expect(trabalho.arquivos.get(MINHA_SALA_EM_CSV)).toBe(minha.replace(/[c?!]/g, '_'));
  });
});

describe('de um projeto da versão 1', () => {
  const HEROI = 'model/wumboss/entidades/herois/Heroi.ts';
  const antigo = (numero: number, arquivo: string, ...trocas: [string | RegExp, string][]) => {
    const texto = trocas.reduce((atual, [de, por]) => {
      expect(atual).toMatch(de);
      return atual.replace(de, por);
    }, antigos[numero].fim.get(arquivo)!);
    return com(antigos[numero].fim, { [arquivo]: texto });
  };
  const cacadora: [string, string] = ["'heroi'", "'cacadora'"];

  it.each<[string, number, string, ...[string | RegExp, string][]]>([
    ['let', 1, PRINCIPAL, ["const nome = 'Lia'", 'let nome: string = "Ana"'], cacadora],
    ['outra etiqueta', 2, PRINCIPAL, [/\bnome\b/g, 'apelido'], ["'Lia'", '`Ana`'], cacadora],
    [
      'um comentário',
      4,
      PRINCIPAL,
      ["const nome = 'Lia'", "// const nome = 'X';\nconst nome = 'A' + 'na'"],
      cacadora,
    ],
    ['new Criatura', 5, PRINCIPAL, ['Lia', 'Ana'], cacadora, ["'goblin'", "'alquimista'"]],
    [
      'uma chave aberta',
      8,
      PRINCIPAL,
      ['Lia', 'Ana'],
      cacadora,
      [/\}\n\nfunction andar/, 'function andar'],
    ],
    ['um campo', 9, HEROI, ["'Herói'", "'Ana'"]],
    ['a ficha', 17, HEROI, ["'Herói'", "'Ana'"]],
  ])('vêm o nome e a figura, com %s', (_, numero, arquivo, ...trocas) => {
    const destino = hoje[numero + 1];
    const projeto = levar(
      antigo(numero, arquivo, ...trocas),
      antigos[numero],
      destino,
      destino.inicio,
    );
    expect(projeto.get(MEU_NOME)).toBe(destino.inicio.get(MEU_NOME)!.replace('Lia', 'Ana'));
    expect(projeto.get(MINHA_FIGURA)).toBe(arquivo === HEROI ? 'heroi\n' : 'cacadora\n');
    expect(projeto.get(arquivo)).toBe(destino.inicio.get(arquivo));
  });

  it.each([
    [4, PRINCIPAL, MINHA_SALA, /\bplanta\b/g],
    [12, 'src/wumboss/montarPartida.ts', MINHA_OUTRA_SALA, /LINHAS/g],
  ])('vem a sala do capítulo %i, uma vez só', (numero, arquivo, morada, variavel) => {
    const meus = antigo(numero, arquivo, ['P_________P', 'P_____PP__P'], [variavel, 'mapa']);
    const projeto = levar(meus, antigos[numero], hoje[numero]);
    expect(fileiras(projeto.get(morada))).toEqual(fileiras(meus.get(arquivo)));
    expect(projeto.get(arquivo)).toBe(hoje[numero].fim.get(arquivo));
    expect(levar(projeto, hoje[numero])).toEqual(projeto);
  });

  it('a solução da edição antiga também fica com os três', () => {
    const meus = antigo(7, PRINCIPAL, ['Lia', 'Ana'], cacadora, ['P__P______P', 'P__PP_____P']);
    expect(levar(meus, antigos[7])).toEqual(meus);
  });
});

it('um arquivo dela acompanha o nosso que mudou de pasta', () => {
  const meus = com(hoje[6].fim, {
    'model/meu.ts': "export { Sala } from '../progresso/antiga/Sala';\n",
  });
  expect(levar(meus, hoje[6], hoje[7]).get('model/meu.ts')).toContain("'./wumboss/Sala'");
});

it('buscar os prontos de um passo não desfaz o que ela mudou nos de um passo anterior', async () => {
  const trabalho = await abrir(17);
  trabalho.trazerProntos(8);
  editar(trabalho, 'src/wumboss/conteudo.ts', '*/*.csv', '*/m*.csv');
  trabalho.trazerProntos(12);
  expect(trabalho.arquivos.get('src/wumboss/conteudo.ts')).toContain('m*.csv');
});

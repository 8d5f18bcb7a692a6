import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Revisao } from '../../../controller/arquivos/Revisao';
import { escreverLabirinto } from '../../../controller/pacgo/escreverLabirinto';
import { legendaDoLabirinto } from '../../../controller/pacgo/legendaDoLabirinto';
import { lerLabirinto } from '../../../controller/pacgo/lerLabirinto';
import { pareceLabirinto } from '../../../controller/pacgo/pareceLabirinto';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import type { Ficha } from '../../../model/nucleo/Ficha';
import { Comida } from '../../../model/pacgo/Comida';
import { LABIRINTOS } from '../../../src/pacgo/conteudo';
import { catalogoCom, jogar, montar } from '../../model/pacgo/apoio';

function ler(texto: string, catalogo = catalogoCom()) {
  const revisao = new Revisao('l.txt');
  const { linhas } = lerLabirinto(texto, catalogo, revisao);
  return { linhas, avisos: revisao.avisos };
}

function frutaCom(simbolo: string) {
  return class extends Comida {
    static readonly ficha: Ficha = { id: 'fruta', nome: 'Fruta', simbolo, emoji: '🍒' };
    readonly pontos = 1;
  };
}

const LINHAS = ['######', ' G.PF ', '######'];

describe('lerLabirinto', () => {
  it.each([
    ['G, F e P', '######\n G.PF \n######\n'],
    ['P, G e X', '######\n P.XG \n######\n'],
    ['hífen', '######\n-G.PF-\n######'],
    ['linha curta', '######\n G.PF\n######'],
    ['BOM, CRLF e linhas vazias em volta', '\uFEFF\r\n######\r\n G.PF \r\n######\r\n \r\n'],
    ['só CR', '######\r G.PF \r######'],
    ['sobras no fim das linhas', '######  \n G.PF   \t\n###### '],
    ['espaço duro', '######\n\u00a0G.PF\u00a0\n######'],
    ['aspas', '"######",\n" G.PF ",\n"######",'],
    ['aspas curvas', '“######”,\n“ G.PF ”,\n“######”'],
    ['Go', 'mapa := []string{\n\t"######", // topo\n\t" G.PF ",\n\n\t"######",\n}\n'],
    ['TypeScript', "// o mapa\nconst mapa = [\n  '######',\n  ' G.PF ',\n  '######'];"],
  ])('lê do mesmo jeito, sem avisos: %s', (_, texto) => {
    expect(ler(texto)).toEqual({ linhas: LINHAS, avisos: [] });
    expect(pareceLabirinto(texto)).toBe(true);
  });

  it.each(['', 'P,P,P\nP,_,P', '111\n1P1', '####\n# Gatos...\nmap 64 48\nbullet 6 0.3 2'])(
    'não toma %j por um labirinto',
    (texto) => {
      expect(pareceLabirinto(texto)).toBe(false);
    },
  );

  it.each([
    ['G.', 'G.'],
    ['P.', 'G.'],
    ['G.PPP', 'G.PPP'],
    ['P.GGG', 'G.FFF'],
    ['G.  ', 'G.  '],
    ['.#G', '.#G'],
  ])('entende %j como %j', (texto, linha) => {
    expect(ler(texto)).toEqual({ linhas: [linha], avisos: [] });
  });

  it.each([
    ['GG.P', 1, 4, 'o jogador é o P'],
    ['G.G.F', 1, 3, 'jogador 2'],
    ['#G.#P#F#', 1, 5, 'não alcança o Cogumelo'],
    ['G.\n\n..', 2, 1, 'linha está vazia'],
  ])('lê %j com um aviso', (texto, linha, coluna, trecho) => {
    const mensagem = expect.stringContaining(trecho);
    expect(ler(texto).avisos).toEqual([{ linha, coluna, mensagem }]);
  });

  it.each([
    [' \n', 'linha 1, coluna 1: O arquivo está vazio'],
    ['\n###\nG.?', 'linha 3, coluna 3: Não conheço o caractere "?"'],
    ['  "G.😀z",', 'linha 1, coluna 7: Não conheço o caractere "z"'],
    ['g.', 'Escreva-o em maiúscula: G'],
    ['G\t.', 'coluna 2: Aqui há uma tabulação'],
    ['G.\u001b.', 'invisível U+001B'],
    ['"G."\n"##', 'linha 2, coluna 1: Não conheço'],
    ['G.P', 'não dá para saber o dialeto'],
    ['GG.PP', 'não dá para saber o dialeto'],
    ['G.F\n..X', 'linha 2, coluna 3: Este X não combina com o F da linha 1, coluna 3'],
    ['..F', 'Marque o início com G'],
    ['G.X', 'Marque o início com P'],
    ['GGG.', 'coluna 3: Este já é o terceiro G'],
    ['G F', 'Não há nenhuma pastilha'],
    ['"#####",\n"#G#.#",\n"#####",', 'linha 2, coluna 5: O jogador não alcança a Pastilha'],
    ['G'.padEnd(201, '.'), 'coluna 201: Esta linha tem 201 casas'],
    [`G${'.\n'.repeat(201)}`, 'linha 201, coluna 1: O desenho tem 201 linhas'],
    [`G.\n${`${'F'.repeat(200)}\n`.repeat(3)}`, 'linha 4, coluna 101: Há fantasmas demais'],
  ])('recusa o caso %#', (texto, mensagem) => {
    expect(() => ler(texto)).toThrow(ErroDeArquivo);
    expect(() => ler(texto)).toThrow(mensagem);
  });

  it('aceita o símbolo de uma entidade nova nos dois dialetos, se não for reservado', () => {
    const catalogo = catalogoCom(frutaCom('V'));
    expect(legendaDoLabirinto(catalogo).get('V')).toBe('Fruta');
    expect(ler('P.VX', catalogo).linhas).toEqual(['G.VP']);
    expect(() => ler('G.', catalogoCom(frutaCom('X')))).toThrow('já tem outro papel');
  });

  it('qualquer texto dá um erro com lugar, ou um labirinto que se joga e se escreve de volta', () => {
    const letra = fc.constantFrom(...'####....   --\n\nFPX",\r\té');
    const trecho = fc.string({ unit: fc.oneof(letra, fc.constantFrom(...'#. \n')), maxLength: 12 });
    let lidos = 0;
    const propriedade = fc.property(trecho, fc.constantFrom('G', 'P'), trecho, (...partes) => {
      let linhas: readonly string[];
      try {
        ({ linhas } = ler(partes.join('')));
      } catch (erro) {
        if (!(erro instanceof ErroDeArquivo)) throw erro;
        return erro.problemas.every(({ linha, coluna }) => linha >= 1 && coluna >= 1);
      }
      lidos++;
      jogar(montar(linhas, { nivel: 'dificil' }), 'leste', 'sul', 20);
      expect(ler(escreverLabirinto(linhas)).linhas).toEqual(linhas);
      return true;
    });
    fc.assert(propriedade, { seed: 25, numRuns: 600 });
    expect(lidos).toBeGreaterThan(50);
  });

  it('os labirintos do jogo são válidos', () => {
    expect(LABIRINTOS.map(({ id }) => id)).toEqual(expect.arrayContaining(['quintal', 'sobrado']));
    for (const { abrir } of LABIRINTOS) expect(abrir().valores).toContain('G');
  });
});

import { describe, expect, it } from 'vitest';
import type { Controle } from '../controller/Controle';
import type { Interpretador } from '../controller/Interpretador';
import type { Verbo } from '../controller/Verbo';
import type { Comando } from '../model/nucleo/Comando';
import type { PartidaDoSubmundo } from '../model/wumboss/Submundo';
import { falta, partidaEm } from './montar';

function pedir(
  partida: PartidaDoSubmundo,
  verbo: string,
  ...argumentos: Comando['argumentos']
): boolean {
  const dica = 'O Submundo ainda não recebe comandos. Veja os passos 2 a 8.';
  expect(partida.jogo.executar, dica).toBeDefined();
  return partida.executar({ jogador: 1, verbo, argumentos });
}

async function criarInterpretador(
  { jogo }: PartidaDoSubmundo,
  ...extras: Verbo[]
): Promise<Interpretador> {
  const { verbosDoSubmundo } = await import('../controller/wumboss/verbos/verbosDoSubmundo').catch(
    falta('controller/wumboss/verbos/verbosDoSubmundo.ts', 'o passo 15'),
  );
  const { Interpretador } = await import('../controller/Interpretador').catch(
    falta('controller/Interpretador.ts', 'o passo 16'),
  );
  const verbos = verbosDoSubmundo(jogo.repertorio.todas, jogo.fabrica.catalogo);
  return new Interpretador([...verbos, ...extras]);
}

async function criarControle(partida: PartidaDoSubmundo, ...extras: Verbo[]): Promise<Controle> {
  const { Controle } = await import('../controller/Controle').catch(
    falta('controller/Controle.ts', 'o passo 17'),
  );
  return new Controle(await criarInterpretador(partida, ...extras), partida);
}

describe('Teclado, mouse e console', async () => {
  it('a partida cumpre um comando, e recusa outro sem gastar o turno', async () => {
    const partida = await partidaEm('@_');
    pedir(partida, 'mover', 'leste');
    expect(partida.jogo.heroi.posicao.x, '"mover leste" deve andar. Veja os passos 3 e 12.').toBe(
      2,
    );
    expect(partida.jogo.turno, 'Um passo gasta um turno só. Veja os passos 3 e 13.').toBe(1);
    const dica = 'Diante de uma parede, executar deve devolver false. Veja o passo 8.';
    expect(pedir(partida, 'mover', 'leste'), dica).toBe(false);
    expect(partida.jogo.turno, 'Uma recusa não gasta o turno. Veja o passo 4.').toBe(1);
  });

  it('equipar troca a arma sem gastar o turno', async () => {
    const partida = await partidaEm('@e');
    pedir(partida, 'mover', 'leste');
    pedir(partida, 'equipar', 'espada');
    expect(partida.jogo.heroi.arma?.tipo, 'A arma não mudou. Veja o passo 5.').toBe('espada');
    expect(partida.jogo.turno, 'Usar um item não custa nada. Veja o passo 5.').toBe(1);
  });

  it('dá para atacar uma direção ou uma casa', async () => {
    for (const [passo, ...argumentos] of [
      [6, 'leste'],
      [7, 2, 1],
    ]) {
      const partida = await partidaEm('@g');
      let golpes = 0;
      partida.observar('golpeou', ({ alvo }) => (golpes += Number(alvo.tipo === 'goblin')));
      pedir(partida, 'atacar', ...argumentos);
      const dica = `"atacar ${argumentos.join(' ')}" deve dar um golpe. Veja o passo ${passo}.`;
      expect(golpes, dica).toBe(1);
    }
  });

  it('olhar é anunciado, e não muda nada', async () => {
    const partida = await partidaEm('@');
    const eventos: string[] = [];
    partida.observar('olhou', () => eventos.push('olhou'));
    partida.observar('mudou', () => eventos.push('mudou'));
    pedir(partida, 'olhar');
    expect(eventos, 'Olhar publica "olhou", e mais nada. Veja o passo 9.').toEqual(['olhou']);
  });

  it('o repertório acha cada ação pelo verbo, e recusa o que não conhece', async () => {
    const { repertorio } = (await partidaEm('@')).jogo;
    expect(repertorio, 'O Submundo ainda não tem um repertório. Veja o passo 11.').toBeDefined();
    const verbos = repertorio.todas.map(({ verbo }) => verbo);
    expect(verbos, 'Falta a classe Esperar, na pasta acoes. Veja o passo 10.').toContain('esperar');
    const achada = repertorio.achar('esperar').verbo;
    expect(achada, 'A chave do Map é o verbo. Veja o passo 11.').toBe('esperar');
    const dica = 'Um verbo desconhecido é uma JogadaRecusada. Veja o passo 11.';
    expect(() => repertorio.achar('abracadabra'), dica).toThrow('abracadabra');
  });

  it('Mover declara o que pede, e sabe se executar', async () => {
    const { jogo } = await partidaEm('@_');
    const verbos = jogo.repertorio?.todas.map(({ verbo }) => verbo) ?? [];
    expect(verbos, 'Falta a classe Mover, na pasta acoes. Veja o passo 12.').toContain('mover');
    const mover = jogo.repertorio.achar('mover');
    expect(mover.parametros.length, 'Mover pede uma DIRECAO. Veja o passo 12.').toBe(1);
    mover.executar(jogo, 'leste');
    expect(jogo.heroi.posicao.x, 'O executar de Mover deve andar. Veja o passo 12.').toBe(2);
    expect(jogo.turno, 'Não é a ação que passa o turno. Veja o passo 12.').toBe(0);
  });

  it('uma ação recém-inventada recebe os seus valores, e custa os turnos que declara', async () => {
    const { Acao } = await import('../model/wumboss/Acao').catch(
      falta('model/wumboss/Acao.ts', 'o passo 10'),
    );
    const { Repertorio } = await import('../model/wumboss/Repertorio').catch(
      falta('model/wumboss/Repertorio.ts', 'o passo 11'),
    );
    const { ITEM, DIRECAO } = await import('../model/wumboss/parametros').catch(
      falta('model/wumboss/parametros.ts', 'o passo 12'),
    );
    let recebidos: unknown[] = [];
    class Apontar extends Acao {
      readonly verbo = 'apontar';
      readonly descricao = 'é de teste';
      override readonly parametros = [ITEM, DIRECAO];
      override readonly turnos = 3;
      executar(_jogo: unknown, ...valores: unknown[]): void {
        recebidos = valores;
      }
    }
    const partida = await partidaEm('@');
    Object.assign(partida.jogo, { repertorio: new Repertorio([Apontar]) });
    pedir(partida, 'apontar', 'faquinha', 'sul');
    const dica = 'A ação recebe um valor para cada parâmetro, em ordem. Veja o passo 13.';
    expect(recebidos, dica).toEqual([partida.jogo.heroi.arma, 'sul']);
    expect(partida.jogo.turno, 'Quem diz o custo é acao.turnos. Veja o passo 13.').toBe(3);
  });

  it('o interpretador transforma texto em comando', async () => {
    const interpretador = await criarInterpretador(await partidaEm('@'));
    const { verbo, argumentos } = interpretador.interpretar('  ANDAR para a  direita');
    expect(verbo, '"andar" é sinônimo de "mover". Veja os passos 12 e 15.').toBe('mover');
    expect(argumentos, 'Quem lê o resto é o verbo. Veja o passo 16.').toEqual(['leste']);
    const casa = interpretador.interpretar('atacar 3 4').argumentos;
    expect(casa, 'Uma casa são dois números. Veja o passo 15.').toEqual([3, 4]);
  });

  it('um texto errado vira uma recusa', async () => {
    const partida = await partidaEm('@');
    let recusas = 0;
    partida.observar('recusou', () => recusas++);
    const controle = await criarControle(partida);
    for (const texto of ['', 'abracadabra', 'mover', 'esperar muito']) controle.enviar(texto);
    expect(recusas, 'Cada texto errado publica um "recusou". Veja os passos 16 e 17.').toBe(4);
  });

  it('o teclado manda ao controle o texto de cada atalho', async () => {
    const partida = await partidaEm('@');
    const controle = await criarControle(partida);
    const { Teclado } = await import('../controller/wumboss/entrada/Teclado');
    const ouvintes: ((evento: KeyboardEvent) => void)[] = [];
    const janela = {
      ouvirTeclas(ouvinte: (evento: KeyboardEvent) => void): () => void {
        ouvintes.push(ouvinte);
        return () => {};
      },
    };
    const dica = 'O Teclado deve receber os atalhos e enviar o texto deles. Veja o passo 18.';
    expect(Teclado.length, dica).toBeGreaterThan(2);
    new Teclado(janela, [{ teclas: ['KeyZ'], comando: () => 'esperar' }], partida.jogo, controle);
    ouvintes[0]?.({ code: 'KeyZ', timeStamp: 0, preventDefault() {} } as KeyboardEvent);
    expect(partida.jogo.turno, dica).toBe(1);
  });

  it('"ir" leva o herói até a casa, dando a volta no veneno', async () => {
    const { VerboIr } = await import('../controller/wumboss/verbos/VerboIr').catch(
      falta('controller/wumboss/verbos/VerboIr.ts', 'o passo 19'),
    );
    const partida = await partidaEm('@V_', '___');
    expect(partida.jogo.visao.rotaAte, 'Falta rotaAte na Visao. Veja o passo 19.').toBeDefined();
    (await criarControle(partida, new VerboIr(partida))).enviar('ir 3 1');
    const dica = 'O Controle deve chamar o executar do verbo, quando há um. Veja o passo 19.';
    expect(partida.jogo.heroi.posicao, dica).toEqual({ x: 3, y: 1 });
    expect(partida.jogo.turno, 'A rota segura tem 4 passos. Veja rotaAte, no passo 19.').toBe(4);
  });

  it('a ajuda lista até um verbo que acabou de ser inventado', async () => {
    const partida = await partidaEm('@');
    let aviso = '';
    partida.observar('avisou', ({ texto }) => (aviso = texto));
    const extras = ['ajuda', 'cantar'].map((nome) => ({ nome, descricao: 'é de teste' }));
    (await criarControle(partida, ...extras)).enviar('ajuda');
    expect(aviso, 'A ajuda sai da lista de verbos. Veja o passo 20.').toContain('cantar');
  });

  it('"norte" dispensa o verbo, e um erro de digitação ganha uma sugestão', async () => {
    const interpretador = await criarInterpretador(await partidaEm('@'));
    const dica = '"mvoer sul" deve sugerir "mover sul". Veja o passo 21.';
    expect(() => interpretador.interpretar('mvoer sul'), dica).toThrow('mover sul');
    expect(interpretador.interpretar('norte').verbo, 'Veja o passo 21.').toBe('mover');
  });

  it('os nomes dos itens vêm do catálogo', async () => {
    const interpretador = await criarInterpretador(await partidaEm('@'));
    const dica = '"equipar espda" deve sugerir "equipar espada". Veja o passo 15.';
    expect(() => interpretador.interpretar('equipar espda'), dica).toThrow('equipar espada');
    const { argumentos } = interpretador.interpretar('equipar a Espada');
    expect(argumentos, 'O comando leva o id do item. Veja o passo 15.').toEqual(['espada']);
  });
});

import { describe, expect, it } from 'vitest';
import { Guia } from '../../view/wumboss/texto/Guia';
import { jogarDeOuvido } from '../apoio/jogarDeOuvido';
import { abrir, abrirSala, abrirSemDesfazer, dar } from '../apoio/partidas';

/** Uma partida em que cada comando devolve o que um leitor de tela diria. */
function ouvir({ partida, mensagens, jogar, jogo }: ReturnType<typeof abrir>) {
  const guia = new Guia(partida);
  const escutar = () => [...mensagens.splice(0), ...guia.contarNovidades()].join('\n');
  const abertura = escutar();
  return { jogo, abertura, dizer: (comandos: string) => (jogar(comandos), escutar()) };
}

describe('o guia', () => {
  it('apresenta a sala uma vez, e depois só conta o que mudou', () => {
    const { abertura, dizer } = ouvir(abrirSala('@__e__> _______'));
    expect(abertura.split('\n')).toEqual([
      'Sala 1: Teste.',
      'Você está em (1, 1).',
      'Ao seu lado: norte, Parede; leste, Chão por 2 casas e depois Espada; ' +
        'sul, Chão e depois Parede; oeste, Parede.',
      'Sua vida: 10 de 10.',
      'Espada: 3 a leste, em (4, 1).',
      'Objetivo: Vá até a Saída.',
    ]);
    expect(dizer('sul')).toBe('Sul: (1, 2).');
    expect(dizer('sul')).toBe('Não dá para atravessar a Parede.');
    expect(dizer('esperar')).toBe('Você esperou.');
    expect(dizer('ir 3 1')).toBe('Você está em (3, 1).');
    expect(dizer('leste')).toMatch(/^Você pegou a Espada.*\nLeste: \(4, 1\)\.\nSaída: 3 a leste/);
  });

  it('acompanha um inimigo, a vida dele e a do herói', () => {
    const { jogo, abertura, dizer } = ouvir(abrirSala('@__o_>'));
    dar(jogo, 'espada');
    expect(abertura).toContain('Orc: 3 a leste, em (4, 1). Vida 4 de 4, age no próximo turno.');
    expect(dizer('equipar espada,esperar')).toMatch(
      /\nOrc: 2 a leste, descansa no próximo turno\.$/,
    );
    dizer('leste');
    expect(dizer('leste')).toMatch(/\nSua vida: 5 de 10\.\nOrc: vida 3 de 4, descansa/);
    expect(dizer('desfazer')).toMatch(/\nSua vida: 10 de 10\.\nOrc: vida 4 de 4, age/);
  });

  it('avisa quando um inimigo some no escuro', () => {
    const { dizer } = ouvir(abrirSala('__@__o>'));
    expect(dizer('oeste,oeste')).toContain('Orc saiu de vista.');
  });

  it('avisa do veneno antes do passo, sem ler o lago casa por casa', () => {
    const { abertura, dizer } = ouvir(abrirSala('@_VV__> __V____'));
    expect(abertura.match(/^Poça.*/gm)).toEqual([
      'Poça de Veneno (3 casas), a mais próxima: 2 a leste, em (3, 1).',
    ]);
    expect(dizer('leste')).toBe('Leste: (2, 1).\nPoça de Veneno no lado leste.');
  });

  it('não entrega um poço escondido, nem um mímico', () => {
    const { jogo, abertura, dizer } = ouvir(abrir({ modo: 'expedicao' }));
    const { x, y } = jogo.heroi.posicao;
    const [poco, mimico] = [
      jogo.fabrica.criar('poco', 'terreno'),
      jogo.fabrica.criar('mimico', 'inimigo'),
    ];
    jogo.sala.celula({ x: x + 1, y }).trocarTerreno(poco);
    jogo.sala.colocar(mimico, jogo.sala.casaLivrePertoDe({ x, y }));
    const tudo = abertura + dizer('olhar');
    expect(tudo).toContain(`${mimico.disfarce}: `);
    expect(tudo).not.toMatch(/Poço:|, Poço|Mímico/);
    poco.revelar();
    expect(dizer('olhar')).toContain('leste, Poço');
  });

  it.each(['ouvido-1', 'ouvido-2', 'ouvido-3'])(
    'basta para vencer a caverna %s',
    async (semente) => {
      const { dizer } = ouvir(abrirSemDesfazer({ semente }));
      expect(await jogarDeOuvido(dizer)).toContain('Vitória!');
    },
  );
});

describe('explorar', () => {
  it('anda até avistar algo, sem pisar na saída, e diz quando não há mais o que ver', () => {
    const { jogo, dizer } = ouvir(abrirSala('@_______e_______>'));
    expect(dizer('explorar')).toBe('Você está em (6, 1).\nEspada: 3 a leste, em (9, 1).');
    expect(dizer('explorar')).toContain('Saída: 3 a leste');
    expect(dizer('explorar')).toContain('Você já conhece a sala toda.');
    const { turno } = jogo;
    expect(dizer('explorar')).toBe('Você já conhece a sala toda.');
    expect([jogo.turno, jogo.situacao]).toEqual([turno, 'jogando']);
  });

  it('não atravessa o veneno, e diz que é ele que está no caminho', () => {
    const { jogo, dizer } = ouvir(abrirSala('@_V______>'));
    expect(dizer('explorar')).toContain(
      'No caminho do que falta ver há Poça de Veneno, em (3, 1).',
    );
    expect(jogo.heroi.vida).toBe(10);
  });

  it('para ao avistar um inimigo', () => {
    const { jogo, dizer } = ouvir(abrirSala('@_______g_>'));
    expect(dizer('explorar')).toContain('Goblin: 3 a leste');
    expect(jogo.turno).toBe(5);
  });
});

describe('mapa e olhar', () => {
  it('dizem aonde leva cada porta, mas só as que o herói já viu', () => {
    const { jogo, dizer } = ouvir(abrir());
    const { nome } = jogo.sala;
    const [porta] = jogo.sala.passagens;
    jogo.sala.celula(porta.posicao).vista = false;
    expect(dizer('mapa')).toBe(`Você está na sala 1, ${nome}: nenhuma porta conhecida.`);
    jogo.sala.celula(porta.posicao).vista = true;
    expect(dizer('mapa')).toMatch(new RegExp(`: sala nova ao? ${porta.lado}\\.`));

    porta.aoPisar(jogo.heroi, jogo);
    jogo.visao.atualizar();
    expect(dizer('olhar')).toContain(`- Porta para a sala 1 (${nome}): 1 a`);
    expect(dizer('mapa')).toMatch(/^Você está na sala 2, .*sala 1 a.*\nSala 1, .*: sala 2 a/);
  });
});

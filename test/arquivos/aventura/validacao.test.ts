import { describe, expect, it } from 'vitest';
import { LIMITES_DA_AVENTURA } from '../../../controller/arquivos/limites';
import { arquivo, conferir, corredor } from './apoio';

const SO = corredor('A', 'P@_>P');
const ida = (fileira = 'P@__1', ...legenda: string[]) =>
  corredor('A', fileira, '1: porta para Forja', ...legenda);
const trancada = (fileira: string, ...legenda: string[]) =>
  corredor('A', fileira, '1: porta trancada para Forja', ...legenda);
const volta = (fileira = '1__>P', ...legenda: string[]) =>
  corredor('Forja', fileira, '1: porta para A', ...legenda);
const MANIVELA = '2: manivela-de-teste liga 3';

/** Cada problema esperado é o seu lugar e um trecho da mensagem, e não pode haver outros. */
const comecamCom = (esperados: string[]) =>
  esperados.map((esperado) => {
    const [lugar, ...trecho] = esperado.split(' ');
    return expect.stringMatching(new RegExp(`^${lugar} .*${trecho.join(' ')}`));
  });

describe('é um erro', () => {
  it.each([
    ['um arquivo sem salas', 'Aventura: Nada', '1:1 não tem nenhuma sala'],
    ['um desenho sem sala', 'Aventura: A\nPPPP\nP@>P\nPPPP', '2:1 não é de sala nenhuma'],
    ['uma sala sem desenho', `${SO}Sala: B`, '5:7 Falta o desenho'],
    ['uma sala sem nome', SO.replace(' A', ''), '1:6 Falta o nome'],
    ['um nome repetido', SO + corredor('á', 'P_P'), '5:7 Já há uma sala "A", na linha 1'],
    ['uma linha torta', SO.replace('P@_>P', 'P@>P'), '3:5 tem 4 casas'],
    ['uma borda aberta', corredor('A', 'P@_>_'), '3:5 A borda está aberta'],
    ['um símbolo sem legenda, uma vez só', corredor('A', 'P@77>P'), '3:3 "7: goblin"'],
    ['um emoji no desenho', arquivo('Sala: A / PPPPP / P@🚪>P / PPPPP'), '3:3 não pode ser emoji'],
    ['um símbolo de dois algarismos', `${SO}10: goblin`, '5:1 um caractere só'],
    ['um símbolo reservado', `${SO}@: goblin`, '5:1 outro papel'],
    [
      'um símbolo explicado duas vezes',
      corredor('A', 'P@7>P', '7: orc', '7: gosma'),
      '6:1 A linha 5 já',
    ],
    [
      'uma entidade que não existe',
      corredor('A', 'P@7>P', '7: gobblin'),
      '5:4 quis dizer "goblin"',
    ],
    ['um herói que não existe', `Herói: cassadora\n${SO}`, '1:8 quis dizer "cacadora"'],
    ['duas metas', `Meta: sair\nMeta: limpar\n${SO}`, '2:1 na linha 1'],
    ['uma meta que não existe', `Meta: salvar a vó\n${SO}`, '1:7 Não conheço a meta "salvar"'],
    ['derrotar um item', `Meta: derrotar mapa\n${SO}`, '1:16 Não conheço a criatura "mapa"'],
    ['pegar nada', `Meta: pegar\n${SO}`, '1:12 Falta o item'],
    ['uma porta sem destino', corredor('A', 'P@_>1', '1: porta'), '5:4 aonde a porta leva'],
    [
      'uma porta para o nada',
      ida().replace('Forja', 'Froja') + volta(),
      '5:15 não existe a sala "Froja". Você quis dizer "Forja"',
    ],
    ['uma porta sem volta', ida() + corredor('Forja', 'P_>P'), '5:15 não tem a porta de volta'],
    ['uma porta para a própria sala', corredor('A', 'P@>1', '1: porta para A'), '5:15 já está'],
    ['uma porta no meio da sala', ida('P@1_P') + volta(), '3:3 fica na parede'],
    ['uma porta que dá na parede', ida('P@_P1') + volta(), '3:5 dá em uma parede'],
    ['uma porta fora do desenho', `${SO}1: porta para Forja`, '5:1 não há "1" no desenho'],
    [
      'uma ligação que não sai de nada',
      corredor('A', 'P@3>P', MANIVELA, '3: cancela'),
      '5:1 não sai de nada',
    ],
    [
      'uma ligação que não chega a nada',
      corredor('A', 'P2@>P', MANIVELA),
      '5:27 não há "3" no desenho de "A"',
    ],
    [
      'uma ligação que esquece a sala',
      ida('P2@_1', MANIVELA) + volta('1_3>P', '3: cancela'),
      '6:27 escreva "3 em Forja"',
    ],
    [
      'uma ligação para uma sala que não existe',
      corredor('A', 'P2@>P', `${MANIVELA} em Lua`),
      '5:32 não existe a sala "Lua"',
    ],
    [
      'uma ligação que chega a um inimigo',
      corredor('A', 'P2@3P', MANIVELA, '3: orc'),
      '5:27 o Orc não é um',
    ],
    [
      'uma ligação que sai de um item',
      corredor('A', 'P2@3P', '2: mapa liga 3', '3: cancela'),
      '5:4 é um item',
    ],
  ])('%s', (_, texto, ...erros) => {
    expect(conferir(texto).erros).toEqual(comecamCom(erros));
  });

  it('passar dos limites', () => {
    const salas = (quantas: number, desenho: string) =>
      Array.from({ length: quantas }, (_, i) => `Sala: S${i}\n${desenho}`).join('\n');
    const grande = ['P'.repeat(99), ...Array(97).fill(`P${'_'.repeat(97)}P`), 'P'.repeat(99)];
    expect(conferir(salas(LIMITES_DA_AVENTURA.salas + 1, 'PPP\nP_P\nPPP')).erros).toEqual(
      comecamCom(['401:7 até 100 salas']),
    );
    expect(conferir(salas(11, grande.join('\n'))).erros).toEqual(
      comecamCom(['1001:7 100 mil casas']),
    );
    expect(conferir(corredor('A', `P${'_'.repeat(98)}P`)).erros).toEqual(
      comecamCom(['2:100 de 3 a 99']),
    );
    const fios = corredor('A', `P${'2'.repeat(45)}@${'3'.repeat(45)}P`, MANIVELA, '3: cancela');
    expect(conferir(fios).erros).toEqual(comecamCom(['5:1 até 2000 ligações']));
    const varanda = `P${'1'.repeat(97)}P\nP${'_'.repeat(97)}P\n${'P'.repeat(99)}`;
    expect(conferir(`1: porta para S0\n${salas(11, varanda)}`).erros.join()).toContain(
      'até 1000 portas',
    );
    expect(conferir(`História: ${'a'.repeat(1e6)}`).erros).toEqual(
      comecamCom(['1:1 passa de 1 MB']),
    );
  });
});

describe('é um aviso', () => {
  it.each([
    ['uma sala sem portas', SO + corredor('B', 'P_P'), '5:7 "B": nenhuma porta leva a ela'],
    [
      'uma porta emparedada',
      ida('P@P_1') + volta(),
      '6:7 não alcança a porta em "A" .linha 3, coluna 5',
      '8:4 não chega a esta saída',
    ],
    [
      'uma tranca sem chave',
      trancada('P@>_1') + volta('1_P'),
      '3:5 não há chave em sala nenhuma',
      '6:7 fica trancada',
    ],
    [
      'a chave atrás da tranca',
      trancada('P@>_1') + volta('1_kP'),
      '3:5 a chave, que está em "Forja" .linha 8, coluna 3',
      '6:7 fica trancada',
    ],
    [
      'uma tranca, e só quem não fala',
      trancada('P@>71', '7: baú mudo') + volta('1_P'),
      '3:5 não há chave',
      '7:7 fica trancada',
    ],
    [
      'um portão sem ligação',
      corredor('A', 'P@3>P', '3: cancela'),
      '3:3 "liga 3"',
      '3:4 não chega a esta saída',
    ],
    [
      'a alavanca atrás do portão',
      corredor('A', 'P@3>2', MANIVELA, '3: cancela'),
      '3:3 não alcança a Manivela de Teste',
      '3:4 não chega',
    ],
    [
      'uma ligação a quem não responde',
      corredor('A', 'P2@3>P', MANIVELA, '3: chão'),
      '3:4 não tem o gancho aoSerAcionado',
    ],
    [
      'uma ligação a uma porta',
      ida('P2@_1', '2: manivela-de-teste liga 1') + volta(),
      '3:5 só abre com a chave',
    ],
    ['sair, sem saída', `Meta: sair\n${corredor('A', 'P@gP')}`, '1:7 não há saída'],
    [
      'um guardião duro demais',
      corredor('A', 'P@w>P'),
      '3:3 para abrir a saída é preciso derrotar o Wumboss',
    ],
    ['limpar, sem inimigos', corredor('A', 'P@_P'), '1:1 acabaria na primeira jogada'],
    ['limpar, com um emparedado', corredor('A', 'P@gPgP'), '3:5 não chega até aqui'],
    ['limpar, sem arma que sirva', corredor('A', 'P@oP'), '3:3 sua defesa, que é 3'],
    [
      'derrotar quem não está',
      `Meta: derrotar orc\n${corredor('A', 'P@gP')}`,
      '1:7 nenhuma sala começa com um',
    ],
    [
      'derrotar quem não é hostil',
      `Meta: derrotar vovó\n${corredor('A', 'P@7P', '7: vovó')}`,
      '1:7 que seja hostil',
    ],
    [
      'pegar o que não está',
      `Meta: pegar mapa\n${corredor('A', 'P@gP')}`,
      '1:7 não está em sala nenhuma',
    ],
    [
      'pegar o que não se alcança',
      `Meta: pegar mapa\n${corredor('A', 'P@PmP')}`,
      '1:7 linha 4, coluna 4',
    ],
    ['pegar o que já se tem', `Meta: pegar faquinha\n${corredor('A', 'P@P')}`, '1:7 já começa com'],
    ['um segundo começo', ida() + volta('1_@>P'), '8:3 é só chão'],
    ['uma linha de legenda que sobra', `${SO}7: orc`, '5:1 sobrou'],
  ])('%s', (_, texto, ...avisos) => {
    expect(conferir(texto)).toEqual({ erros: [], avisos: comecamCom(avisos) });
  });
});

describe('não há o que dizer quando', () => {
  it.each([
    ['a chave está antes da tranca', trancada('Pk@_1') + volta()],
    ['alguém pode dar a chave', trancada('P7@_1', '7: vovó') + volta()],
    ['uma vaga pode dar a chave', trancada('P!@_1') + volta()],
    ['um inimigo pode deixar o item', `Meta: pegar mapa\n${corredor('A', 'P@7P', '7: porteiro')}`],
    ['um habitante está no caminho', corredor('A', 'P@7>P', '7: baú mudo')],
    [
      'a alavanca fica em outra sala',
      ida('P>3@1', '3: cancela') + volta('1_2P', `${MANIVELA} em A`),
    ],
    [
      'um portão leva à alavanca do outro',
      corredor('A', 'P>5@3_4', '3: cancela', '5: cancela', '4: manivela-de-teste liga 5').replace(
        /PPPPPPP\n3/,
        'PPP2PPP\n3',
      ) + MANIVELA,
    ],
    ['a arma está em outra sala', ida('Po@_1') + volta('1_eP')],
    ['o herói já traz a arma', `Herói: caçadora\n${corredor('A', 'P@_sP')}`],
    ['a meta é livre', `Meta: livre\n${corredor('A', 'P@P')}`],
  ])('%s', (_, texto) => {
    expect(conferir(texto)).toEqual({ erros: [], avisos: [] });
  });
});

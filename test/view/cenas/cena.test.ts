import { describe, expect, test } from 'vitest';
import type { Ficha } from '../../../model/nucleo/Ficha';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { Terreno } from '../../../model/wumboss/Terreno';
import { posesDaMargem, posesDaParede } from '../../../view/comum/arte/juntar';
import { Trilha } from '../../../view/wumboss/cena/animacoes/Trilha';
import { escolherEscala, focar, type Trecho } from '../../../view/wumboss/cena/cenario/enquadrar';
import { itensVestidos } from '../../../view/wumboss/cena/figurino';
import { comandoDoClique } from '../../../view/wumboss/cena/ponteiro/clique';
import { explicarCasa } from '../../../view/wumboss/cena/ponteiro/explicarCasa';
import { sinalDe } from '../../../view/wumboss/cena/sinais/perigo';
import { abrirSala, dar } from '../../apoio/partidas';

class Disfarcado extends Inimigo {
  static readonly ficha: Ficha = { id: 'disfarcado', nome: 'Segredo', simbolo: '%', emoji: '🎁' };
  readonly vidaMaxima = 1;
  readonly ataque = 1;
  readonly defesa = 0;
  override readonly disfarce = 'Presente';
  override get oculto() {
    return true;
  }
}

class Armadilha extends Terreno {
  static readonly ficha: Ficha = {
    id: 'armadilhadeteste',
    nome: 'Armadilha',
    descricao: 'Dói.',
    simbolo: '&',
    emoji: '🪤',
  };
  override get oculto() {
    return true;
  }
}

const balao = (jogo, x: number, y = 1) =>
  explicarCasa({ x, y }, jogo)
    .map(([, texto]) => texto)
    .join('\n');

describe('emendas', () => {
  test('uma parede cercada de rocha não tem beirada, e uma coluna solta tem todas', () => {
    expect(posesDaParede(() => false)).toEqual(['normal']);
    expect(posesDaParede(() => true)).toEqual([
      'frente',
      'borda-norte',
      'borda-leste',
      'borda-oeste',
    ]);
  });

  test('o canto aparece quando só a diagonal está aberta', () => {
    expect(posesDaParede((dx, dy) => dx === 1 && dy === -1)).toEqual(['normal', 'canto-nordeste']);
  });

  test('a poça só tem margem onde acaba', () => {
    expect(posesDaMargem((dx, dy) => dx < 0 || dy > 0)).toEqual(['borda-sul', 'borda-oeste']);
  });
});

describe('câmera', () => {
  const [classica, grande] = [
    { largura: 11, altura: 11 },
    { largura: 25, altura: 19 },
  ];

  test.each([
    [720, 635, classica, 3, 1, 5],
    [720, 635, classica, 5, 1, 4],
    [720, 635, grande, 3, 1, 5],
    [800, 700, grande, 99, 1, 3],
    [1700, 1300, grande, 3, 1, 7],
    [700, 700, classica, 3, 2, 5],
    [180, 330, classica, 5, 1, 2],
    [0, 0, classica, 3, 1, 1],
  ])(
    'em %i×%i, a sala %j, com visão %i e na densidade %d, fica com escala %i',
    (largura, altura, sala, visao, densidade, escala) => {
      expect(escolherEscala({ largura, altura }, sala, visao, densidade)).toBe(escala);
    },
  );

  const sozinho = (heroi: number, conhecido: Trecho) =>
    focar(heroi, conhecido, [heroi - 8, heroi + 8], 200);

  test('centra o que o herói conhece e, se não cabe, segue-o sem passar das bordas', () => {
    expect(sozinho(24, [0, 80])).toBe(40);
    expect([24, 200, 390].map((heroi) => sozinho(heroi, [0, 400]))).toEqual([100, 200, 300]);
  });

  test('abre espaço para um inimigo à vista, mas nunca perde o herói', () => {
    expect(focar(200, [0, 800], [192, 330], 200)).toBe(230);
    expect(focar(200, [0, 800], [192, 700], 200)).toBe(292);
  });
});

test('a trilha dobra as esquinas, e mesmo com trinta casas acaba em quarenta quadros', () => {
  const trilha = new Trilha({ x: 0, y: 0 });
  trilha.seguirAte({ x: 240, y: 0 });
  trilha.seguirAte({ x: 240, y: 240 });
  for (let quadro = 0; quadro < 40; quadro++) {
    trilha.avancar(16);
    expect(trilha.onde.y === 0 || trilha.onde.x === 240).toBe(true);
  }
  expect(trilha.acabou).toBe(true);
  expect(trilha.onde).toEqual({ x: 240, y: 240 });
});

test('o herói veste armadura, capacete, só a arma da mão e a tocha, nessa ordem', () => {
  const { jogo, jogar } = abrirSala('@_>');
  dar(jogo, 'tocha', 'espada', 'capacete', 'arco', 'armadura');
  jogar('equipar espada');
  expect(itensVestidos(jogo.heroi).map(({ tipo }) => tipo)).toEqual([
    'armadura',
    'capacete',
    'espada',
    'tocha',
  ]);
});

describe('perigo', () => {
  test('o orc alterna entre agir e descansar', () => {
    const { jogo, jogar } = abrirSala('@__o');
    expect(sinalDe(jogo.sala.inimigos[0])).toBe('!');
    jogar('esperar');
    expect(sinalDe(jogo.sala.inimigos[0])).toBe('z');
  });

  test('o gatinho agachado ameaça as casas em volta, menos as paredes', () => {
    const { jogo, jogar } = abrirSala('@c');
    jogar('esperar');
    expect(sinalDe(jogo.sala.inimigos[0])).toBe('!!');
    expect(jogo.bussola.casasEmPerigo).toEqual([{ x: 1, y: 1 }]);
    expect(balao(jogo, 1)).toContain('Perigo!');
  });
});

describe('ponteiro', () => {
  test('o clique espera, anda ou ataca, conforme o alcance da arma', () => {
    const { jogo, jogar } = abrirSala('@_g');
    const cliques = () => [1, 2, 3].map((x) => comandoDoClique({ x, y: 1 }, jogo));
    expect(cliques()).toEqual(['esperar', 'ir 2 1', 'ir 3 1']);
    dar(jogo, 'arco', 'flecha');
    jogar('equipar arco');
    expect(cliques()[2]).toBe('atacar 3 1');
  });

  test('o balão dá o golpe nos dois sentidos e diz o que fere', () => {
    const texto = balao(abrirSala('@o').jogo, 2);
    expect(texto).toContain('Seu golpe tira 0.');
    expect(texto).toContain('O golpe dele tira 5.');
    expect(texto).toContain('a Espada');
  });

  test('nada denuncia o que está oculto ou no escuro', () => {
    const { jogo } = abrirSala('@%&___ge', {}, Disfarcado, Armadilha);
    expect([2, 3, 7, 8].map((x) => balao(jogo, x))).toEqual(['Presente', '', '', '']);
    expect(comandoDoClique({ x: 2, y: 1 }, jogo)).toBe('ir 2 1');
  });
});

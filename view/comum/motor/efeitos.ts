import { vec, Vector } from 'excalibur';
import { CORES } from '../arte/cores';
import { letreiro } from '../arte/letreiro';
import type { Pincel } from './Pincel';

/** Algo que dura um instante. Nos métodos, `t` vai de 0, no começo, a 1, no fim. */
export interface Animacao {
  /** Quantos milissegundos ela dura. */
  readonly duracao: number;
  /** Se informa algo, e por isso aparece (parada) também para quem pediu menos movimento. */
  readonly essencial?: boolean;
  /** Mexe em algo que já está na cena. Sempre é chamado uma última vez, com 1. */
  mexer?(t: number): void;
  /** Desenha por cima de tudo. */
  desenhar?(pincel: Pincel, t: number): void;
}

/** Rápido no começo, devagar no fim. */
function frear(t: number): number {
  return 1 - (1 - t) ** 3;
}

/** Um número que sobe e some. */
export function numero(texto: string, cor: string, centro: Vector): Animacao {
  return {
    duracao: 750,
    essencial: true,
    desenhar(pincel, t) {
      const onde = centro.add(vec(-1, -4 - 10 * frear(t)));
      pincel.carimbar(letreiro(texto, cor), onde, { opacidade: 4 * (1 - t) });
    },
  };
}

/** Pontinhos que se espalham a partir de um centro, até `raio` pixels. */
export function faiscas(centro: Vector, cor: string, raio: number, quantas = 8): Animacao {
  const rumos = Array.from({ length: quantas }, (_, i) =>
    Vector.fromAngle((2 * Math.PI * (i + Math.random())) / quantas).scale(
      0.6 + 0.4 * Math.random(),
    ),
  );
  return {
    duracao: 240 + 12 * raio,
    desenhar(pincel, t) {
      const lado = t < 0.4 ? 2 : 1;
      for (const rumo of rumos) {
        const { x, y } = centro.add(rumo.scale(raio * frear(t)));
        pincel.retangulo(x - 1, y - 1 + 3 * t * t, lado, lado, cor, 3 * (1 - t));
      }
    },
  };
}

/** Uma flecha em voo. O sprite aponta para o nordeste, e por isso já vem girado um oitavo de volta. */
export function flechada(
  imagem: HTMLCanvasElement | undefined,
  de: Vector,
  para: Vector,
  duracao: number,
): Animacao {
  const giro = para.sub(de).toAngle() + Math.PI / 4;
  return {
    duracao,
    desenhar: (pincel, t) =>
      pincel.carimbar(imagem, de.add(para.sub(de).scale(0.15 + 0.75 * t)), { giro }),
  };
}

/** Uma pedra que despenca do teto, cada vez mais depressa. */
export function pedrada(
  imagem: HTMLCanvasElement | undefined,
  centro: Vector,
  duracao: number,
): Animacao {
  return {
    duracao: duracao * 1.6,
    desenhar(pincel, t) {
      const queda = Math.min(1, t * 1.6);
      const opacidade = Math.min(4 * queda, 4 * (1 - t));
      pincel.carimbar(imagem, centro.add(vec(0, -40 * (1 - queda * queda))), { opacidade });
    },
  };
}

/** Um item erguido sobre a cabeça, para todo mundo ver. */
export function trofeu(imagem: HTMLCanvasElement | undefined, centro: Vector): Animacao {
  return {
    duracao: 560,
    desenhar(pincel, t) {
      pincel.carimbar(imagem, centro.add(vec(0, -16 * frear(t))), { opacidade: 3 * (1 - t) });
    },
  };
}

/** Um anel que se abre, como o som de um rugido. */
export function onda(centro: Vector, raio: number, cor: string = CORES.ouro): Animacao {
  return {
    duracao: 420,
    desenhar(pincel, t) {
      for (let i = 0; i < 2 * raio; i++) {
        const { x, y } = centro.add(
          Vector.fromAngle((Math.PI * i) / raio).scale(6 + raio * frear(t)),
        );
        pincel.retangulo(x, y, 1, 1, cor, 1.5 * (1 - t));
      }
    },
  };
}

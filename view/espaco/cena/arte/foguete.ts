import type { Posicao } from '../../../../model/nucleo/Posicao';
import { contornar, lembrar, pontilhar } from './pontilhar';
import { fardaDe, TINTAS } from './tintas';

/** Um molde no ponto de vista da nave: quanto adiante e quanto para o lado, medidos em raios. */
type MoldeDeNave = (adiante: number, aoLado: number, luz: number) => string | undefined;

function girado(
  frente: Posicao,
  raio: number,
  alcance: number,
  molde: MoldeDeNave,
): HTMLCanvasElement {
  return pontilhar(raio * alcance, (x, y) => {
    const [adiante, aoLado] = [x * frente.x + y * frente.y, y * frente.x - x * frente.y];
    // A luz vem do alto, à esquerda, esteja a nave virada para onde estiver.
    const luz = aoLado * (0.6 * frente.y - 0.8 * frente.x);
    return molde(adiante / raio, Math.abs(aoLado) / raio, luz / raio);
  });
}

/** A nave de um jogador, com a escotilha vazia e o bico para `frente`. O raio é em pixels. */
export function foguete(jogador: number, frente: Posicao, raio: number): HTMLCanvasElement {
  const [sombra, cor, brilho] = fardaDe(jogador);
  const molde: MoldeDeNave = (adiante, aoLado, luz) => {
    const doCentro = Math.hypot(adiante, aoLado);
    if (doCentro < 0.58) return TINTAS.contorno;
    const bojo = 0.8 * (1 - (adiante / (adiante > 0 ? 1.62 : 1.4)) ** 2);
    if (adiante > -0.95 && aoLado < bojo) {
      const sombrear = (escuro: string, medio: string, claro: string): string => {
        if (luz < -0.4 * bojo) return escuro;
        return luz > 0.15 * bojo ? claro : medio;
      };
      // A ponta é dourada para não se confundir com as asas, nas diagonais.
      if (adiante > 0.98) return sombrear(TINTAS.laranja, TINTAS.ouro, TINTAS.creme);
      if (adiante > 0.7) return sombrear(sombra, cor, brilho);
      return sombrear(TINTAS.aco, TINTAS.prata, TINTAS.branco);
    }
    if (adiante < 0 && adiante > -1.16 && aoLado < 0.32) return TINTAS.pedra;
    const bordaDaAsa = -0.1 - 1.6 * Math.max(0, aoLado - 0.72);
    if (aoLado < 0.45 || aoLado > 1.12 || adiante > bordaDaAsa || adiante < -0.6 - 0.6 * aoLado)
      return undefined;
    return adiante > bordaDaAsa - 0.2 && luz > -0.3 ? brilho : cor;
  };
  return lembrar(`foguete ${jogador} ${frente.x} ${frente.y} ${raio}`, () =>
    contornar(girado(frente, raio, 1.7, molde)),
  );
}

/** O fogo do motor, para desenhar no mesmo centro da nave. O quadro vai de 0 a 2. */
export function chama(frente: Posicao, raio: number, quadro: number): HTMLCanvasElement {
  const comprimento = 1.1 + 0.3 * quadro;
  const cores = [TINTAS.branco, TINTAS.ouro, TINTAS.laranja, TINTAS.vermelho];
  const molde: MoldeDeNave = (adiante, aoLado) => {
    const trecho = (-adiante - 1.1) / comprimento;
    if (trecho < 0) return undefined;
    return cores[
      Math.floor(cores.length * Math.hypot(trecho, aoLado * (1.9 + 2 * trecho * trecho)))
    ];
  };
  return lembrar(`chama ${frente.x} ${frente.y} ${raio} ${quadro}`, () =>
    girado(frente, raio, 2.9, molde),
  );
}

/** Um tiro: um miolo branco, com a cor de quem atirou em volta. */
export function bolinha(jogador: number, raio: number): HTMLCanvasElement {
  const [, cor, brilho] = fardaDe(jogador);
  const cores = [TINTAS.branco, TINTAS.branco, brilho, cor];
  return lembrar(`tiro ${jogador} ${raio}`, () =>
    pontilhar(
      raio + 1,
      (x, y) => cores[Math.floor((cores.length * Math.hypot(x, y)) / (raio + 1.2))],
    ),
  );
}

/** A bolha em que o gato escapa quando a nave explode. Nenhum gato se machuca neste jogo. */
export function bolha(): HTMLCanvasElement {
  return lembrar('bolha', () =>
    pontilhar(12, (x, y) => {
      if (Math.round(Math.hypot(x, y)) !== 12) return undefined;
      return x + y < -12 ? TINTAS.branco : TINTAS.azul;
    }),
  );
}

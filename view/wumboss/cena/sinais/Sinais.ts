import { vec, type Vector } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Criatura } from '../../../../model/wumboss/Criatura';
import { Arte } from '../../../comum/arte/Arte';
import { CORES } from '../../../comum/arte/cores';
import { letreiro } from '../../../comum/arte/letreiro';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';
import { sinalDe } from './perigo';

const COR_DO_SINAL = { '!!': CORES.ouro, '!': CORES.branco, z: CORES.azul, '?': CORES.prata };

/** O que se lê em cada ator: a vida, a intenção, os efeitos, o tamanho de uma pilha. */
@injectable()
export class Sinais extends Camada {
  /**
   * @param partida - De onde vêm os números.
   * @param cena - Onde estão os atores.
   * @param arte - De onde vem o desenho de cada efeito.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Arte) private readonly arte: Arte,
  ) {
    super(cena, Z.sinais);
  }

  /** Os sinais acompanham o ator, mesmo no meio de um passo. */
  protected desenhar(pincel: Pincel): void {
    const { heroi, visao, situacao } = this.partida.jogo;
    if (situacao !== 'jogando') return;
    for (const ocupante of [...visao.itens, heroi, ...visao.personagens]) {
      const centro = this.cena.elenco.get(ocupante.id)?.pos;
      if (!centro) continue;
      if (ocupante.categoria === 'item') {
        if (ocupante.quantidade < 2) continue;
        pincel.carimbar(letreiro(String(ocupante.quantidade), CORES.branco), centro.add(vec(5, 4)));
      } else if (ocupante.categoria === 'heroi') {
        if (heroi.vida < heroi.vidaMaxima) barraDeVida(pincel, heroi, centro, CORES.verde);
      } else if (!ocupante.oculto) {
        for (const { ficha } of ocupante.efeitos) {
          pincel.carimbar(this.arte.quadrosDe(ficha)[0], centro, { opacidade: 0.55 });
        }
        barraDeVida(pincel, ocupante, centro, CORES.vermelho);
        placa(
          pincel,
          sinalDe(ocupante),
          centro.add(ocupante.guardaASaida ? vec(12, -15) : vec(6, -7)),
        );
      }
    }
  }
}

function placa(pincel: Pincel, sinal: ReturnType<typeof sinalDe>, centro: Vector): void {
  const urgente = sinal.startsWith('!');
  const imagem = letreiro(sinal, COR_DO_SINAL[sinal], urgente ? CORES.vermelho : CORES.contorno);
  if (urgente) {
    const [x, y] = [centro.x - (imagem.width >> 1), centro.y - 3];
    pincel.retangulo(x - 1, y, imagem.width + 2, 7, CORES.contorno);
    pincel.retangulo(x, y - 1, imagem.width, 9, CORES.contorno);
  }
  pincel.carimbar(imagem, centro);
}

/** Com pouca vida máxima, a barra vem em gomos, um por ponto, para dar para contar. */
function barraDeVida(
  pincel: Pincel,
  { vida, vidaMaxima }: Criatura,
  centro: Vector,
  cor: string,
): void {
  const gomo = vidaMaxima <= 4 ? 3 : vidaMaxima <= 7 ? 2 : 0;
  const largura = gomo ? gomo * vidaMaxima - 1 : 12;
  const [x, y] = [centro.x - Math.ceil(largura / 2), centro.y + 8];
  pincel.retangulo(x - 1, y - 1, largura + 2, 4, CORES.contorno);
  if (!gomo) {
    pincel.retangulo(x, y, largura, 2, CORES.pedra, 0.5);
    pincel.retangulo(x, y, Math.ceil((largura * vida) / vidaMaxima), 2, cor);
    return;
  }
  for (let i = 0; i < vidaMaxima; i++) {
    pincel.retangulo(
      x + i * gomo,
      y,
      gomo - 1,
      2,
      i < vida ? cor : CORES.pedra,
      i < vida ? 1 : 0.5,
    );
  }
}

import { vec, type Vector } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Entidade } from '../../../../model/nucleo/Entidade';
import type { Criatura } from '../../../../model/wumboss/Criatura';
import type { Personagem } from '../../../../model/wumboss/Personagem';
import { Arte } from '../../../comum/arte/Arte';
import { CORES } from '../../../comum/arte/cores';
import { letreiro } from '../../../comum/arte/letreiro';
import { PARTIDA } from '../../../tokens';
import { Camada } from '../../../comum/motor/Camada';
import type { Pincel } from '../../../comum/motor/Pincel';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { Z } from '../medidas';
import { COR_DO_LADO, sinalDe } from './perigo';

const COR_DO_SINAL = { '!!': CORES.ouro, '!': CORES.branco, z: CORES.azul, '?': CORES.prata };

/** O que se lê em cada ator: a vida, o lado, a intenção, os efeitos, o tamanho de uma pilha. */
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
    const centroDe = ({ id }: Entidade): Vector | undefined => this.cena.elenco.get(id)?.pos;
    for (const item of visao.itens.filter(({ quantidade }) => quantidade > 1)) {
      const canto = centroDe(item)?.add(vec(5, 4));
      if (canto) pincel.carimbar(letreiro(String(item.quantidade), CORES.branco), canto);
    }
    const doHeroi = centroDe(heroi);
    if (doHeroi && heroi.vida < heroi.vidaMaxima) barraDeVida(pincel, heroi, doHeroi);
    for (const um of visao.personagens) {
      const centro = centroDe(um);
      if (centro && !um.oculto) this.sinalizar(pincel, um, centro);
    }
  }

  /** De quem não é hostil, a vida só aparece depois de um ferimento. */
  private sinalizar(pincel: Pincel, quem: Personagem, centro: Vector): void {
    for (const { ficha } of quem.efeitos) {
      pincel.carimbar(this.arte.quadrosDe(ficha)[0], centro, { opacidade: 0.55 });
    }
    const hostil = quem.faccao === 'hostil';
    if (hostil || quem.vida < quem.vidaMaxima) barraDeVida(pincel, quem, centro);
    const canto = centro.add(quem.guardaASaida ? vec(12, -15) : vec(6, -7));
    if (hostil) placa(pincel, sinalDe(quem), canto);
    else if (quem.faccao === 'aliada') pincel.carimbar(letreiro('♥', CORES.limao), canto);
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
function barraDeVida(pincel: Pincel, { vida, vidaMaxima, faccao }: Criatura, centro: Vector): void {
  const cor = COR_DO_LADO[faccao];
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

import { inject, injectable, preDestroy } from 'inversify';
import { Controle } from '../Controle';
import type { BotaoDaManete } from '../entrada/manetes/lerManete';
import { Manetes, type Aperto } from '../entrada/manetes/Manetes';
import type { Lugar } from './Botao';
import { Botoeira } from './Botoeira';

/** O que cada botão do controle vale em um jogo em tempo real, que só tem as setas, `a` e `b`. */
// prettier-ignore
const LUGARES: Partial<Record<BotaoDaManete, Lugar>> = {
  norte: 'norte', sul: 'sul', leste: 'leste', oeste: 'oeste',
  a: 'a', x: 'a', rb: 'a', rt: 'a',
  b: 'b', y: 'b', lb: 'b', lt: 'b',
};

/** O que o `TecladoContinuo` é para as teclas: leva os controles de videogame à botoeira. */
@injectable()
export class ManeteContinua {
  private readonly pararDeOuvir: () => void;

  /**
   * @param manetes - De onde vêm os botões.
   * @param botoeira - Quem os recebe.
   * @param controle - Quem recebe o pedido de pausa.
   */
  constructor(
    @inject(Manetes) manetes: Manetes,
    @inject(Botoeira) private readonly botoeira: Botoeira,
    @inject(Controle) private readonly controle: Controle,
  ) {
    this.pararDeOuvir = manetes.ouvir((aperto) => this.aoApertar(aperto));
  }

  /** Solta o controle, para que ele não mande em uma partida que já se foi. */
  @preDestroy()
  desligar(): void {
    this.pararDeOuvir();
  }

  private aoApertar({ jogador, botao, fase }: Aperto): void {
    const { botoeira } = this;
    const origem = `manete ${jogador} ${botao}`;
    // Quem repete um botão segurado é a botoeira.
    if (fase === 'repetiu') return;
    if (fase === 'subiu') return botoeira.soltar(origem);
    if (botao === 'start' || botao === 'select') return this.controle.enviar('pausar');
    // Em um jogo de uma pessoa só, qualquer controle serve.
    const dono = botoeira.botoes.some((um) => um.jogador === jogador) ? jogador : 1;
    const lugar = LUGARES[botao];
    if (lugar) botoeira.apertar(botoeira.noLugar(lugar, dono), origem);
  }
}

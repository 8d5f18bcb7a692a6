import { SETAS, type Lugar } from '../../controller/fliperama/Botao';
import { Botoeira } from '../../controller/fliperama/Botoeira';
import { Manetes } from '../../controller/fliperama/Manetes';
import type { Fliperama } from './Fliperama';

/** Faz os controles de videogame mandarem nos cartões e, sem nenhum aberto, na partida. */
export function ligarManetes(fliperama: Fliperama): void {
  const listar = (): (Gamepad | null)[] => [...navigator.getGamepads()];
  new Manetes(window, listar, (jogador, lugar, apertado) => {
    const { maquina, pagina } = fliperama;
    if (pagina.cartoes.aberto) return apertado && operarCartao(lugar);
    const botoeira = maquina?.mesa?.obter(Botoeira);
    const origem = `manete ${jogador} ${lugar}`;
    if (!apertado) botoeira?.soltar(origem);
    else if (lugar === 'menu') maquina?.pausar();
    else botoeira?.apertar(botoeira.noLugar(lugar, jogador), origem);
  });
}

/** Os cartões já entendem o teclado, então o controle se faz passar por ele. */
function operarCartao(lugar: Lugar | 'menu'): void {
  const foco = document.activeElement ?? document.body;
  const confirma = lugar === 'a' || lugar === 'menu';
  if (confirma && foco instanceof HTMLButtonElement) return foco.click();
  const tecla = { ...SETAS, a: 'Enter', menu: 'Enter', b: 'Escape' }[lugar];
  const jeito = { key: tecla, code: tecla, bubbles: true, cancelable: true };
  foco.dispatchEvent(new KeyboardEvent('keydown', jeito));
}

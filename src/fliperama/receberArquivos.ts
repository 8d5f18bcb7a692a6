import { abrirMapa } from './abrirMapa';
import type { Fliperama } from './Fliperama';

/** Um arquivo solto sobre um jogo em tempo real é desse jogo, e o Wumboss nem fica sabendo. */
export function receberArquivos(fliperama: Fliperama): void {
  const receber = (evento: DragEvent): void => {
    const { maquina, pagina } = fliperama;
    const arquivo = evento.dataTransfer?.files[0];
    if (!arquivo || !maquina) return;
    evento.preventDefault();
    evento.stopImmediatePropagation();
    void abrirMapa(arquivo, maquina.gabinete, pagina.cartoes, () => maquina);
  };
  window.addEventListener('drop', receber, { capture: true });
}

import { LIMITE_DO_MAPA } from '../../controller/fliperama/Formato';
import { lerBytes } from '../navegador/arquivos';
import { abrirMapa } from './abrirMapa';
import { DO_WUMBOSS, donosDoArquivo } from './cartuchos';
import type { Fliperama } from './Fliperama';
import { GABINETES } from './gabinetes';

/** Um arquivo solto sobre um jogo é desse jogo. Solto sobre a estante, é de quem o reconhecer. */
export function receberArquivos(fliperama: Fliperama): void {
  const { cartoes } = fliperama.pagina;

  const procurarDono = async (arquivo: File): Promise<void> => {
    const bytes = await lerBytes(arquivo, LIMITE_DO_MAPA).catch(() => new Uint8Array());
    const [dono, outro] = donosDoArquivo(arquivo.name, bytes);
    const gabinete = !outro && GABINETES.find(({ cartucho }) => cartucho === dono);
    if (gabinete) return abrirMapa(arquivo, gabinete, cartoes, () => fliperama.ligar(gabinete));
    cartoes.avisar('De que jogo é este arquivo?', 'Abra o jogo primeiro, e solte o arquivo nele.');
  };

  const receber = (evento: DragEvent): void => {
    const { maquina } = fliperama;
    const arquivo = evento.dataTransfer?.files[0];
    const naEstante = document.body.dataset.tela === 'estante';
    if (!arquivo || !(maquina || (naEstante && !DO_WUMBOSS.test(arquivo.name)))) return;
    evento.preventDefault();
    // As extensões do Wumboss também esperam arquivos, e não devem ficar sabendo deste.
    evento.stopImmediatePropagation();
    if (maquina) void abrirMapa(arquivo, maquina.gabinete, cartoes, () => maquina);
    else void procurarDono(arquivo);
  };
  window.addEventListener('drop', receber, { capture: true });
}

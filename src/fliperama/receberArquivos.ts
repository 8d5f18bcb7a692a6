import { MAIOR_ARQUIVO } from '../../controller/arquivos/limites';
import { Revisao } from '../../controller/arquivos/Revisao';
import { textoDoMapa } from '../../controller/arquivos/textoDoMapa';
import { lerBytes, pareceJogoSalvo } from '../../controller/arquivos/lerBytes';
import { donosDoArquivo } from '../../controller/fliperama/donosDoArquivo';
import { jogarSala } from '../navegador/jogarSala';
import { tentar } from '../navegador/salvamento/arquivoDoJogo';
import { cartucho as wumboss } from '../wumboss/cartucho';
import { abrirMapa } from './abrirMapa';
import { CARTUCHOS } from './cartuchos';
import type { Fliperama } from './Fliperama';
import { GABINETES } from './gabinetes';

/** Um arquivo solto sobre um jogo é desse jogo. Solto sobre a estante, é de quem o reconhecer. */
export function receberArquivos(fliperama: Fliperama): void {
  const { cartoes } = fliperama.pagina;

  const procurarDono = async (arquivo: File): Promise<void> => {
    const bytes = await lerBytes(arquivo, MAIOR_ARQUIVO.mapa);
    textoDoMapa(bytes, new Revisao(arquivo.name));
    const [dono, outro] = donosDoArquivo(arquivo.name, bytes, [wumboss, ...CARTUCHOS]);
    if (dono === wumboss) return jogarSala(arquivo, fliperama.pagina);
    const gabinete = !outro && GABINETES.find(({ cartucho }) => cartucho === dono);
    if (gabinete) return abrirMapa(arquivo, gabinete, cartoes, () => fliperama.ligar(gabinete));
    cartoes.avisar('De que jogo é este arquivo?', 'Abra o jogo primeiro, e solte o arquivo nele.');
  };

  const receber = (evento: DragEvent): void => {
    const { maquina } = fliperama;
    const arquivo = evento.dataTransfer?.files[0];
    const naEstante = document.body.dataset.tela === 'estante';
    if (!arquivo || !(maquina || (naEstante && !pareceJogoSalvo(arquivo)))) return;
    evento.preventDefault();
    // As extensões do Wumboss também esperam arquivos, e não devem ficar sabendo deste.
    evento.stopImmediatePropagation();
    if (maquina) void abrirMapa(arquivo, maquina.gabinete, cartoes, () => maquina);
    else tentar(cartoes, 'Este arquivo não abre', () => procurarDono(arquivo));
  };
  window.addEventListener('drop', receber, { capture: true });
}

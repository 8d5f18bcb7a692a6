import { Preferencia } from '../../../controller/armazenamento/Preferencia';
import { JANELA } from '../../../controller/tokens';
import { oferecerModoTexto } from '../../../controller/wumboss/pagina/oferecerModoTexto';
import { convidar, ensinarTeclas } from '../../../view/wumboss/paineis/convitesDoModoTexto';
import { ModoTexto } from '../../../view/wumboss/paineis/ModoTexto';
import { PainelDeMensagens } from '../../../view/wumboss/paineis/PainelDeMensagens';
import type { Extensao } from '../Extensao';

/** O modo texto, para jogar com um leitor de tela. */
export const instalar: Extensao = (pagina, { raiz, cartoes }) => {
  oferecerModoTexto(pagina, new Preferencia(() => localStorage, 'wumboss:texto'), {
    janela: raiz.get(JANELA),
    convidar,
    abrir(mesa, ensinar) {
      const [diario, abertura] = [mesa.obter(PainelDeMensagens), ensinar ? [ensinarTeclas()] : []];
      return new ModoTexto(mesa.partida, diario, cartoes, (texto) => mesa.enviar(texto), abertura);
    },
  });
};

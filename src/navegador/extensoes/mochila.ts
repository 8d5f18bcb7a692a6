import { discreta } from '../../../controller/pagina/Menus';
import { ORDEM } from '../../../controller/pagina/ordem';
import { cartaoDaMochila } from '../../../view/wumboss/cartoes/cartaoDaMochila';
import type { Extensao } from '../Extensao';

/** O cartão da mochila. No celular, ele e o comando `olhar` ganham lugar no menu. */
export const instalar: Extensao = (pagina, { cartoes, arte }) => {
  const enviar = (texto: string): void => pagina.enviar(texto);
  const abrir = (): void => {
    const heroi = pagina.emJogo?.partida.jogo.heroi;
    if (heroi) cartoes.abrir(() => cartaoDaMochila(arte, heroi, enviar, cartoes.voltar));
  };
  pagina.verbos.push({ nome: 'itens', descricao: 'abre o cartão da mochila', executar: abrir });
  for (const acao of [
    discreta('Mochila', abrir, 'partida'),
    discreta('Olhar em volta', () => enviar('olhar'), 'partida'),
  ]) {
    pagina.menus.oferecer(
      ['pausa'],
      ORDEM.mochila,
      () => matchMedia('(any-pointer: coarse)').matches && acao,
    );
  }
};

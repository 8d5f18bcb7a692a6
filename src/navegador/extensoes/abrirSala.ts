import { aoSoltarArquivos, escolherArquivo } from '../../../view/comum/dom/arquivos';
import { pareceJogoSalvo, TIPOS_DE_MAPA } from '../../../controller/arquivos/lerBytes';
import type { Extensao } from '../Extensao';
import { jogarSala } from '../jogarSala';

/** Deixa jogar uma sala desenhada em uma planilha: pelo menu, ou soltando o arquivo na página. */
export const instalar: Extensao = (pagina) => {
  const abrir = (arquivo: File): void => void jogarSala(arquivo, pagina);
  aoSoltarArquivos((arquivo) => !pareceJogoSalvo(arquivo) && abrir(arquivo));
  pagina.menus.oferecer(['titulo', 'pausa'], 70, () => ({
    rotulo: 'Abrir sala…',
    discreta: true,
    fazer: () => escolherArquivo(TIPOS_DE_MAPA, abrir),
  }));
};

import type { Ensaio } from '../../controller/pagina/ensaiar';
import type { OuvintesDaPrevia } from '../bancada/motor/Motor';
import type { Criacoes } from './catalogo/CatalogoDoEditor';

/** O que o editor pede ao laboratório. Quem liga um ao outro é `criar/`. */
export interface Laboratorio {
  /** O que a pessoa fez lá. É o mesmo objeto enquanto nada muda. */
  readonly criacoes: Criacoes;
  /** Se há algum arquivo dela, nem que seja só uma ação ou um desenho. */
  readonly temArquivos: boolean;
  /** Joga um mapa com as criações, em um quadro isolado, dentro de `palco`. Termina quando o jogo abre, ou falha. */
  rodar(
    ensaio: Ensaio,
    palco: HTMLElement,
    ouvintes: OuvintesDaPrevia,
    fim: AbortSignal,
  ): Promise<void>;
  /** O jogo em um só HTML, que abre nesta aventura. Lança um `Error` que diz o lugar e a causa. */
  empacotar(arquivo: string, texto: string, comCriacoes: boolean): Promise<string>;
}

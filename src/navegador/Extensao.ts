import type { Pagina } from '../../controller/pagina/Pagina';
import type { Bastidores } from '../fliperama/Gabinete';
import type { PaginaDoWumboss } from '../wumboss/gabinete';

/**
 * Um recurso a mais da página do Wumboss. Cada arquivo de `extensoes/` exporta um, com o nome
 * `instalar`. O jogo funciona sem nenhum.
 */
export type Extensao = (pagina: PaginaDoWumboss, bastidores: Bastidores) => void;

/** Um recurso da página de qualquer jogo, como o botão do som. Mora em `extensoes/comuns/`. */
export type ExtensaoComum = (pagina: Pagina, bastidores: Bastidores) => void;

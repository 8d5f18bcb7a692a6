import type { ContainerModule } from 'inversify';
import type { Adiado } from '../../controller/Adiado';

/** Um jeito de construir a caverna. Cada arquivo de `src/wumboss/modos/` exporta um, como `modo`. */
export interface Modo {
  /** O que se escreve em `--modo` e no endereço da página. */
  readonly id: string;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** Uma frase que ajuda a escolher. */
  readonly descricao: string;
  /** As dificuldades que ele oferece, da mais leve à mais dura. Pode não oferecer nenhuma. */
  readonly dificuldades: readonly { readonly id: string; readonly nome: string }[];
  /** O id da dificuldade usada quando ninguém escolhe. */
  readonly dificuldadePadrao?: string;
  /** Se deixa escolher o herói. */
  readonly escolheHeroi: boolean;
  /** O que só ele usa. A página o baixa antes de abrir uma partida deste modo. */
  readonly adiado?: Adiado<object>;
  /** Se só se joga com um arquivo, e por isso não é oferecido nos menus. */
  readonly pedeArquivo?: boolean;
  /** Ensina o contêiner da partida a construir a `Caverna`. */
  readonly modulo: ContainerModule;
}

/** Os modos que existem, em ordem de arquivo. */
export const TODOS_OS_MODOS: readonly Modo[] = Object.values(
  import.meta.glob<Modo>('./modos/*.ts', { eager: true, import: 'modo' }),
);

/** Os modos que se escolhem pelo nome, em um menu ou com `--modo`. */
export const MODOS: readonly Modo[] = TODOS_OS_MODOS.filter((modo) => !modo.pedeArquivo);

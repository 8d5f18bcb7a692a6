import { Adiado } from '../Adiado';
import { Revisao } from '../arquivos/Revisao';
import { ORDEM } from './ordem';
import type { Pagina } from './Pagina';

/** O que o editor de mapas manda à página do jogo. A única resposta é o texto `voltar`. */
export interface Ensaio {
  /** O id do jogo. */
  readonly jogo: string;
  /** O texto do arquivo, que o editor já conferiu. */
  readonly texto: string;
  /** Se as regras aparecem antes: quem recebeu um link talvez nunca tenha jogado. */
  readonly explicar: boolean;
}

/** Joga o mapa que o editor mandou, e faz os menus levarem de volta a ele. */
export async function ensaiar(
  pagina: Pagina,
  { texto, explicar }: Ensaio,
  voltar: () => void,
): Promise<void> {
  await Adiado.trazerTodos();
  const { menus } = pagina;
  menus.esvaziar('pausa', ORDEM.recorde, ORDEM.continuar, ORDEM.comoJogar);
  menus.esvaziar('fim', ORDEM.recorde);
  menus.oferecer(['pausa', 'fim'], ORDEM.jogar, () => ({
    rotulo: 'Voltar ao editor',
    fazer: voltar,
  }));
  menus.oferecer(['pausa', 'fim'], ORDEM.outraPartida, () => ({
    rotulo: 'Jogar de novo',
    tecla: 'R',
    fazer: () => pagina.recomecar(),
  }));

  pagina.jogarMapa(pagina.jogo.formato.ler(texto, new Revisao('')));
  pagina.cartoes.fecharTodos();
  if (explicar) pagina.explicar('Começar');
}

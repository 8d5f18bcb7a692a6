import { Container, type ContainerModule } from 'inversify';
import type { Atalho } from '../../controller/wumboss/entrada/Atalho';
import { Teclas } from '../../controller/entrada/teclas/Teclas';
import { ATALHO } from '../../controller/tokens';
import type { Acao } from '../../view/comum/cartoes/Cartao';
import { QuadroDeTeclas, type AcaoDoTeclado } from '../../view/comum/cartoes/QuadroDeTeclas';
import { mostrarTeclas } from '../../view/comum/dom/teclas';
import type { Pagina } from './Pagina';

/** Faz valer, no teclado e nas telas, as teclas escolhidas para um jogo. */
export function usarTeclasDe(jogo: string, { raiz }: Pagina): void {
  raiz.get(Teclas).usar(jogo);
  mostrarTeclas(raiz.get(Teclas));
}

/** As teclas que estes módulos dariam a uma partida. No título, ainda não há uma a quem perguntar. */
export function acoesDe(...modulos: ContainerModule[]): AcaoDoTeclado[] {
  const conteiner = new Container();
  conteiner.load(...modulos);
  const atalhos = conteiner.getAll<Atalho>(ATALHO, { optional: true });
  return atalhos.map(({ nome = 'outro atalho', teclas }) => ({ nome, teclas }));
}

/** O botão de menu que abre o cartão das teclas. */
export function botaoDasTeclas({ raiz, cartoes }: Pagina, listar: () => AcaoDoTeclado[]): Acao {
  const montar = (): QuadroDeTeclas =>
    new QuadroDeTeclas(listar(), raiz.get(Teclas), cartoes.voltar);
  return { rotulo: 'Teclas', discreta: true, fazer: () => cartoes.abrir(() => montar().cartao) };
}

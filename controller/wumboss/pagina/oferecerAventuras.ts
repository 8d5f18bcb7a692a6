import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { Peca } from '../../../model/wumboss/Peca';
import { Adiado } from '../../Adiado';
import { ORDEM } from '../../pagina/ordem';
import { tentar } from '../../pagina/tentar';
import { citar } from '../../palavras';
import { listarAventuras, type AventuraPronta } from '../AventuraPronta';
import type { MesaDoSubmundo, PaginaDoSubmundo } from './PaginaDoSubmundo';

/** Dá a cada aventura que vem com o jogo um botão na tela de título, e um endereço. */
export function oferecerAventuras<M extends MesaDoSubmundo>(
  pagina: PaginaDoSubmundo<M>,
  prontas: readonly AventuraPronta[],
  catalogo: Catalogo<Peca>,
): void {
  for (const pronta of prontas) {
    const jogar = async (): Promise<void> => {
      await Adiado.trazerTodos();
      pagina.jogarMapa(pronta.abrir(catalogo));
    };
    pagina.menus.oferecer(['titulo'], ORDEM.aventuras, () => ({
      rotulo: pronta.nome,
      detalhe: 'uma aventura com história',
      vistosa: true,
      fazer: () => tentar(pagina.cartoes, 'Esta aventura não abre', jogar),
    }));
  }

  pagina.intermediarios.push((ajustes) => {
    const nome = ajustes.escolhas.aventura;
    if (nome === undefined) return ajustes;
    const pronta = prontas.find((uma) => uma.atendePor(nome));
    if (!pronta) {
      throw new ErroDeOpcao(`Não existe a aventura ${citar(nome)}. ${listarAventuras(prontas)}`);
    }
    try {
      return { ...ajustes, mapa: pronta.abrir(catalogo) };
    } catch (erro) {
      throw erro instanceof ErroDeArquivo ? new ErroDeOpcao(erro.message) : erro;
    }
  });
}

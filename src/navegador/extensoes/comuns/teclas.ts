import { Teclas } from '../../../../controller/entrada/teclas/Teclas';
import { discreta } from '../../../../controller/pagina/Menus';
import { ORDEM } from '../../../../controller/pagina/ordem';
import { QuadroDeTeclas } from '../../../../view/comum/cartoes/QuadroDeTeclas';
import { mostrarTeclas } from '../../../../view/comum/dom/teclas';
import type { ExtensaoComum } from '../../Extensao';

/** A troca das teclas. Cada jogo tem as suas, e os atalhos das outras extensões também entram. */
export const instalar: ExtensaoComum = (pagina, { raiz, cartoes }) => {
  const teclas = raiz.get(Teclas);
  const abrir = (): void =>
    cartoes.abrir(() => new QuadroDeTeclas(pagina.teclas, teclas, cartoes.voltar).cartao);
  pagina.observar('chegou', () => {
    teclas.usar(pagina.jogo.id);
    mostrarTeclas(teclas);
  });
  pagina.menus.oferecer(['titulo', 'pausa'], ORDEM.teclas, () =>
    discreta('Teclas', abrir, 'opcoes'),
  );
};

import { discreta } from '../../../../controller/pagina/Menus';
import { ORDEM } from '../../../../controller/pagina/ordem';
import { inverterTelaCheia } from '../../../../view/comum/cartoes/aba';
import type { ExtensaoComum } from '../../Extensao';

/** O botão, a tecla e o comando da tela cheia, nos navegadores que a oferecem. */
export const instalar: ExtensaoComum = (pagina, { cartoes, barra }) => {
  if (!document.fullscreenEnabled) return;
  const explicar = (): void =>
    cartoes.avisar('Sem tela cheia', 'O navegador não deixou. Tente a tecla F11.');
  const executar = (): void => void inverterTelaCheia().catch(explicar);
  const descricao = 'entra na tela cheia, ou sai dela';

  barra.push({ nome: 'Tela cheia', comando: 'tela', icone: 'tela', tecla: 'KeyT' });
  pagina.atalhos.push({ nome: 'Tela cheia', comando: 'tela', teclas: ['KeyT'] });
  pagina.verbos.push({ nome: 'tela', sinonimos: ['tela cheia'], descricao, executar });
  pagina.menus.oferecer(['titulo'], ORDEM.telaCheia, () =>
    discreta('Tela cheia', executar, 'opcoes'),
  );
};

import { Preferencia } from '../../../../controller/armazenamento/Preferencia';
import { discreta } from '../../../../controller/pagina/Menus';
import { ORDEM } from '../../../../controller/pagina/ordem';
import { pintarFerramenta, type Ferramenta } from '../../../../view/comum/dom/BarraDeFerramentas';
import { Som } from '../../../../view/comum/som/Som';
import type { ExtensaoComum } from '../../Extensao';

const mudo = new Preferencia(() => localStorage, 'wumboss:mudo');
const COM_SOM: Ferramenta = { nome: 'Com som', icone: 'som', comando: 'som', tecla: 'KeyM' };
const botao = (): Ferramenta =>
  mudo.ligada ? { ...COM_SOM, nome: 'Sem som', icone: 'mudo' } : COM_SOM;

/** O botão, a tecla e o comando que ligam e desligam o som. */
export const instalar: ExtensaoComum = (pagina, { raiz, cartoes, barra }) => {
  const aplicar = (): void => {
    // A partida ao fundo do título é enfeite, e enfeite não faz barulho.
    raiz.get(Som).mudo = mudo.ligada || pagina.atual?.tela === 'titulo';
    pintarFerramenta(botao());
  };
  const executar = (): void => {
    mudo.inverter();
    aplicar();
    if (cartoes.aberto) cartoes.atualizar();
  };
  pagina.observar('chegou', aplicar);
  pagina.observar('comecou', aplicar);
  barra.push(COM_SOM);
  pagina.atalhos.push({ nome: 'Som', comando: 'som', teclas: ['KeyM'] });
  pagina.verbos.push({
    nome: 'som',
    sinonimos: ['mudo'],
    descricao: 'liga ou desliga o som',
    executar,
  });
  pagina.menus.oferecer(['titulo'], ORDEM.som, () => discreta(botao().nome, executar, 'opcoes'));
};

import { pintarFerramenta, type Ferramenta } from '../../../view/comum/dom/BarraDeFerramentas';
import { Som } from '../../../view/comum/som/Som';
import type { Extensao } from '../Extensao';
import { moduloDoBotao } from '../moduloDoBotao';
import { moduloDoVerbo } from '../moduloDoVerbo';
import { Preferencia } from '../../../controller/armazenamento/Preferencia';

/** O botão, a tecla e o comando que ligam e desligam o som. */
export const instalar: Extensao = (pagina) => {
  const som = pagina.raiz.get(Som);
  const mudo = new Preferencia(() => localStorage, 'wumboss:mudo', false);

  const botao = (): Ferramenta => ({
    nome: mudo.ligada ? 'Sem som' : 'Com som',
    icone: mudo.ligada ? 'mudo' : 'som',
    comando: 'som',
    tecla: 'KeyM',
  });
  const aplicar = (): void => {
    // A partida ao fundo do título é enfeite, e enfeite não faz barulho.
    som.mudo = mudo.ligada || document.body.dataset.tela === 'titulo';
    pintarFerramenta(botao());
  };
  const inverter = (): void => {
    mudo.inverter();
    aplicar();
  };

  pagina.eventos.on('*', aplicar);
  pagina.comuns.push(
    moduloDoVerbo({
      nome: 'som',
      sinonimos: ['mudo'],
      descricao: 'liga ou desliga o som',
      executar: inverter,
    }),
    moduloDoBotao({ ...botao(), nome: 'Som' }, 'KeyM'),
  );
  pagina.menus.oferecer(['titulo'], 80, () => ({
    rotulo: botao().nome,
    discreta: true,
    fazer: () => {
      inverter();
      pagina.cartoes.atualizar();
    },
  }));
};

import { criar, type Conteudo } from '../../view/comum/dom/dom';
import { cartaoDeErro } from '../bancada/editor/ListaDeProblemas';
import { listaDeTestes } from '../bancada/editor/listaDeTestes';
import { dobra, type IrPara } from '../bancada/editor/pecas';
import type { Veredito } from '../bancada/motor/Motor';
import type { Assunto } from './assuntos';

const PARABENS: Record<Assunto, string> = {
  capitulo: 'Tudo certo. Parabéns!',
  desafio: 'Desafio vencido. Parabéns!',
  testes: 'Os seus testes passaram.',
};

/** O resultado de uma conferência. */
export function desenharVeredito(
  { passou, problema, testes }: Veredito,
  assunto: Assunto,
  irPara: IrPara,
  proximo: HTMLAnchorElement | null,
): Conteudo[] {
  if (problema) {
    const manchete = criar('p', 'manchete', '✗ Antes, é preciso corrigir um erro.');
    return [manchete, cartaoDeErro(problema, problema, irPara)];
  }
  const certos = testes.filter((teste) => teste.passou);
  const lista = listaDeTestes(testes, irPara);
  if (!passou) {
    const placar = `${certos.length} de ${testes.length}`;
    return [
      criar(
        'p',
        'manchete',
        `✗ Ainda não: ${placar}${assunto === 'desafio' ? ', no desafio' : ''}.`,
      ),
      lista,
    ];
  }
  const seguir = proximo && criar('a', '', `Seguir para o capítulo ${proximo.textContent} →`);
  seguir?.setAttribute('href', proximo?.href ?? '');
  return [
    criar('p', 'manchete', `✓ ${PARABENS[assunto]}`),
    seguir ?? false,
    dobra('O que foi conferido', lista),
  ];
}

import { criar } from '../../../view/comum/dom/dom';
import type { Teste } from '../motor/Motor';
import { dobra, linkPara, paragrafo, type IrPara } from './pecas';

/** O resultado de cada teste, com as falhas na frente. Só a primeira dica fica à vista. */
export function listaDeTestes(testes: readonly Teste[], irPara: IrPara): HTMLElement {
  const item = (teste: Teste, posicao: number): HTMLElement => {
    if (teste.passou) return criar('li', 'passou', `✓ ${teste.nome}`);
    const lugar = teste.lugar && linkPara(teste.lugar, irPara);
    const dica = dobra(`✗ ${teste.nome}`, paragrafo('ajuda', teste.explicacao ?? ''), lugar);
    dica.open = posicao === 0;
    return criar('li', 'falhou', dica);
  };
  const emOrdem = [...testes].sort((a, b) => Number(a.passou) - Number(b.passou));
  return criar('ul', '', ...emOrdem.map(item));
}

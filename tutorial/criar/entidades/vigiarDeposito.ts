import { comAtributos, criar, preencher } from '../../../view/paineis/dom';
import { tecla } from '../../oficina/editor/pecas';
import type { Recado } from '../../oficina/editor/Recado';
import type { Trabalho } from './trabalho/Trabalho';

const FALHAS = {
  cheio: 'O armazenamento deste navegador está cheio, e o que você fizer agora não fica guardado.',
  bloqueado:
    'Este navegador não deixa guardar nada, e as suas criações somem quando a página fecha.',
};

/**
 * Mantém o trabalho em dia com as outras abas, e devolve a faixa que avisa quando ele não é guardado.
 * @param aoReceber - Chamada quando outra aba mudou o trabalho.
 */
export function vigiarDeposito(
  { deposito, eventos }: Trabalho,
  recado: Recado,
  acoes: { readonly baixar: () => void; readonly aoReceber: () => void },
): HTMLElement {
  const faixa = comAtributos(criar('div', 'recado urgente'), { role: 'alert' });
  let dita: typeof deposito.falha;
  const avisar = (): void => {
    if (deposito.recado) recado.dizer(deposito.recado);
    deposito.recado = undefined;
    if (dita === deposito.falha) return;
    dita = deposito.falha;
    const texto = dita && criar('p', '', `${FALHAS[dita]} Antes de sair, baixe os arquivos.`);
    preencher(faixa, texto, dita && tecla('Baixar agora', acoes.baixar));
  };
  const receber = (): void => {
    const antes = deposito.atual;
    deposito.sincronizar();
    if (deposito.atual !== antes) acoes.aoReceber();
    avisar();
  };
  eventos.on('guardou', avisar);
  addEventListener('storage', receber);
  // Uma página que volta pelo botão Voltar estava congelada, e não soube das outras.
  addEventListener('pageshow', receber);
  addEventListener('beforeunload', (evento) => deposito.emRisco && evento.preventDefault());
  avisar();
  return faixa;
}

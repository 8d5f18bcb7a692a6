import { comAtributos, criar, preencher } from '../../../view/paineis/dom';
import { tecla, teclaDeSinal } from '../editor/pecas';
import type { Progresso } from '../progresso/tipos';
import type { Bagagem } from './Bagagem';

/** A faixa que diz, na hora, que o trabalho não está sendo guardado, e oferece o arquivo. */
export function mostrarAvisos(progresso: Progresso, bagagem: Bagagem): HTMLElement {
  const faixa = comAtributos(criar('div', 'avisos'), { role: 'alert' });
  const dispensados = new Set<string>();
  let mostrados = '';

  const desenhar = (): void => {
    const avisos = progresso.avisos.filter((a) => a.urgente || !dispensados.has(a.mensagem));
    if (JSON.stringify(avisos) === mostrados) return;
    mostrados = JSON.stringify(avisos);
    const linhas = avisos.map(({ mensagem, urgente }) => {
      const dispensar = (): void => {
        dispensados.add(mensagem);
        desenhar();
      };
      const acao = urgente
        ? tecla('Baixar o meu progresso', () => bagagem.baixarProgresso(), 'forte')
        : teclaDeSinal('×', 'Dispensar o aviso', dispensar);
      return criar('div', urgente ? 'urgente' : '', criar('p', '', mensagem), acao);
    });
    preencher(faixa, ...linhas);
  };
  progresso.ouvir('estado', desenhar);
  desenhar();
  return faixa;
}

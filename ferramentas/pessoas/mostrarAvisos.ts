import { comAtributos, criar, preencher } from '../../view/comum/dom/dom';
import { tecla, teclaDeSinal } from '../bancada/editor/pecas';
import type { Armario } from '../progresso/armario/Armario';
import { entregar, nomeDe } from './pecas';

const FALHAS = {
  bloqueado: 'Este navegador não deixa guardar nada.',
  cheio: 'O espaço deste navegador acabou, e não dá para guardar mais nada.',
};
const CONSELHO = 'Pode continuar, mas baixe o seu progresso antes de sair desta página.';

/** A faixa que diz, na hora, que o trabalho não está sendo guardado, ou que algo aconteceu com ele. */
export function mostrarAvisos(armario: Armario): HTMLElement {
  const faixa = comAtributos(criar('div', 'avisos'), { role: 'alert' });
  const linha = (classe: string, texto: string, acao: HTMLElement): HTMLElement =>
    criar('div', classe, criar('p', '', texto), acao);
  const baixar = tecla('Baixar o meu progresso', () => entregar(armario.exportar()), 'forte');
  const encerrar = tecla('Encerrar a leitura', () => void armario.trocarDePessoa());
  let mostrado = '';

  const desenhar = (): void => {
    const { falha, recados, pessoa, caderno } = armario;
    const leitura =
      pessoa === undefined &&
      `Você está só lendo o progresso de ${nomeDe(caderno)}. O que mudar aqui não fica guardado.`;
    // Um alerta redesenhado seria anunciado de novo.
    const assunto = JSON.stringify([falha, leitura, ...recados]);
    if (assunto === mostrado) return;
    mostrado = assunto;
    const dispensar = (recado: string): HTMLElement =>
      teclaDeSinal('×', 'Dispensar o aviso', () => {
        recados.delete(recado);
        desenhar();
      });
    preencher(
      faixa,
      leitura && linha('', leitura, encerrar),
      !leitura && falha && linha('urgente', `${FALHAS[falha]} ${CONSELHO}`, baixar),
      ...[...recados].map((recado) => linha('', recado, dispensar(recado))),
    );
  };
  armario.ouvir('estado', desenhar);
  desenhar();
  return faixa;
}

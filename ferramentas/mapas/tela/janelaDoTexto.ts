import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { tecla } from '../../bancada/editor/pecas';

/**
 * Mostra o arquivo de uma aventura, para ler, mudar à mão, ou trocar por outro que se cole.
 * @param receber - Abre o texto, no lugar da aventura ou ao lado dela. Se lança um erro, a janela fica.
 */
export function abrirTexto(texto: string, receber: (novo: string, aoLado: boolean) => void): void {
  const dialogo = new Dialogo('Texto da aventura', 'de-mapas de-escrever do-texto');
  const entrada = comAtributos(criar('textarea', '', texto), {
    'aria-label': 'O arquivo',
    spellcheck: false,
    maxlength: MAIOR_ARQUIVO.mapa,
  });
  const entregar = (aoLado: boolean) => (): void =>
    void dialogo.tentar(() => {
      receber(entrada.value, aoLado);
      dialogo.fechar();
    });
  dialogo.mostrar(
    criar(
      'p',
      'nota',
      'Este é o arquivo que Exportar baixa. Mude-o à mão, ou cole outro no lugar.',
    ),
    criar('div', 'campo', entrada),
    criar(
      'div',
      'teclas',
      tecla('Abrir como outra aventura', entregar(true)),
      tecla('Aplicar a esta', entregar(false), 'forte'),
    ),
  );
  entrada.focus();
}

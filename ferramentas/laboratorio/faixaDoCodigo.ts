import { EditorState, StateEffect } from '@codemirror/state';
import { criar, preencher } from '../../view/comum/dom/dom';
import type { PainelDeCodigo } from '../bancada/editor/PainelDeCodigo';
import { relativo } from '../bancada/motor/traducao/caminhos';
import { lista } from './campos';
import type { Trabalho } from './trabalho/Trabalho';

const DO_JOGO =
  'Este arquivo é do jogo, e aqui é só para ler. Para mudar uma entidade, herde dela.';

/** Tranca o arquivo aberto, se ele é do jogo. Se é de uma criação, oferece importar as outras. */
export function mostrarFaixaDoCodigo(codigo: PainelDeCodigo, trabalho: Trabalho): void {
  const { vista, arquivo = '' } = codigo.editor;
  const trancado = trabalho.ehSoDeLeitura(arquivo);
  codigo.elemento.classList.toggle('trancado', trancado);
  if (trancado) {
    const effects = StateEffect.appendConfig.of(EditorState.readOnly.of(true));
    if (!vista.state.readOnly) vista.dispatch({ effects });
    return preencher(codigo.faixa, criar('p', 'faixa nota', DO_JOGO));
  }

  const linhas = trabalho.criacoes
    .filter((outra) => outra.classe && outra.arquivo !== arquivo && arquivo.endsWith('.ts'))
    .map(({ classe, arquivo: dela }) => [
      `import { ${classe} } from '${relativo(arquivo, dela).replace(/\.ts$/, '')}';\n`,
      classe,
    ]);
  const outras = lista('Outra criação', Object.fromEntries(linhas));
  const importar = criar('button', 'tecla', 'Escrever o import');
  const formulario = criar(
    'form',
    'faixa',
    criar('span', 'nota', 'Para usar aqui'),
    outras,
    importar,
  );
  formulario.addEventListener('submit', (evento) => {
    evento.preventDefault();
    const insert = outras.value;
    if (!vista.state.doc.toString().includes(insert))
      vista.dispatch({ changes: { from: 0, insert } });
    codigo.irPara({ arquivo, linha: 1 });
  });
  preencher(codigo.faixa, linhas.length > 0 && formulario);
}

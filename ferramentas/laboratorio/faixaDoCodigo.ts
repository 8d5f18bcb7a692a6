import { EditorState, StateEffect } from '@codemirror/state';
import { comAtributos, criar, preencher } from '../../view/comum/dom/dom';
import type { PainelDeCodigo } from '../bancada/editor/PainelDeCodigo';
import { lerModulo } from '../bancada/importacoes/lerModulo';
import { relativo } from '../bancada/motor/traducao/caminhos';
import { lista } from './campos';
import { classesDe, nomesDoJogo, type Importavel } from './importaveis';
import type { Trabalho } from './trabalho/Trabalho';

const DO_JOGO =
  'Este arquivo é do jogo, e aqui é só para ler. Para mudar uma entidade, herde dela.';

/** Tranca o arquivo aberto, se ele é do jogo. Se é de quem cria, oferece o que importar. */
export function mostrarFaixaDoCodigo(codigo: PainelDeCodigo, trabalho: Trabalho): void {
  const { vista, arquivo = '' } = codigo.editor;
  const trancado = trabalho.ehSoDeLeitura(arquivo);
  codigo.elemento.classList.toggle('trancado', trancado);
  if (trancado) {
    const effects = StateEffect.appendConfig.of(EditorState.readOnly.of(true));
    if (!vista.state.readOnly) vista.dispatch({ effects });
    return preencher(codigo.faixa, criar('p', 'faixa nota', DO_JOGO));
  }
  if (!arquivo.endsWith('.ts')) return preencher(codigo.faixa);

  const opcao = ({ nome, arquivo: dela, soTipo }: Importavel): HTMLOptionElement => {
    const endereco = relativo(arquivo, dela).replace(/\.ts$/, '');
    return new Option(nome, `import ${soTipo ? 'type ' : ''}{ ${nome} } from '${endereco}';\n`);
  };
  const nomes = lista('O que importar', {});
  for (const [label, grupo] of Object.entries({
    'As suas criações': classesDe(trabalho.meus),
    'Bases, parâmetros e funções': nomesDoJogo(trabalho.jogo),
    'Entidades e ações do jogo': classesDe(trabalho.jogo),
  })) {
    const opcoes = grupo.filter((um) => um.arquivo !== arquivo).map(opcao);
    if (opcoes.length > 0) nomes.append(comAtributos(criar('optgroup', '', ...opcoes), { label }));
  }
  // A faixa é refeita a cada import, e um clique duplo não pode escrever outro nome.
  const escolhido = codigo.faixa.querySelector('select')?.selectedOptions[0]?.text;
  nomes.selectedIndex = Math.max(
    0,
    [...nomes.options].findIndex(({ text }) => text === escolhido),
  );
  const importar = criar('button', 'tecla', 'Escrever o import');
  const rotulo = criar('span', 'nota', 'Para usar aqui');
  const formulario = criar('form', 'faixa', rotulo, nomes, importar);
  formulario.addEventListener('submit', (evento) => {
    evento.preventDefault();
    const { doc } = vista.state;
    const jaImportado = lerModulo(doc.toString())
      .importacoes.flatMap(({ itens }) => itens)
      .find(({ apelido }) => apelido === nomes.selectedOptions[0]?.text);
    if (!jaImportado) vista.dispatch({ changes: { from: 0, insert: nomes.value } });
    codigo.irPara({ arquivo, linha: doc.lineAt(jaImportado?.inicio ?? 0).number });
  });
  preencher(codigo.faixa, formulario);
}

import type { MergeView } from '@codemirror/merge';
import { comAtributos, criar, preencher } from '../../../view/paineis/dom';
import { comparar } from '../editor/comparar';
import { Dialogo } from '../editor/Dialogo';
import type { PainelDeCodigo } from '../editor/PainelDeCodigo';
import { tecla } from '../editor/pecas';
import type { Trabalho } from '../progresso/tipos';
import { arquivosDoCapitulo } from './arquivosDoCapitulo';

/** Compara o código da pessoa com a solução, arquivo por arquivo, e oferece a troca. */
export function verSolucao(trabalho: Trabalho, codigo: PainelDeCodigo): void {
  let comparacao: MergeView | undefined;
  const dialogo = new Dialogo('O seu código e o nosso', 'largo', () => comparacao?.destroy());
  const bateria = criar(
    'select',
    '',
    new Option('do capítulo', 'capitulo'),
    new Option('com o desafio', 'desafio'),
  );
  const escolha = criar('select');
  // As linhas iguais vêm dobradas, e a dobra do CodeMirror só abre com o mouse.
  const inteiro = comAtributos(criar('input'), { type: 'checkbox' });
  const lados = criar('div', 'comparacao');
  const meus = trabalho.arquivos;
  let solucao = trabalho.solucao('capitulo');

  const mostrarArquivo = (): void => {
    comparacao?.destroy();
    comparacao = undefined;
    const arquivo = escolha.value;
    if (!arquivo)
      return preencher(lados, criar('p', 'igual', '✓ O seu código já é igual à solução.'));
    const meu = { nome: 'O seu código', texto: meus.get(arquivo) ?? '' };
    const nosso = { nome: 'A solução', texto: solucao.get(arquivo) ?? '' };
    const titulos = [
      criar('b', '', meu.nome, !meus.has(arquivo) && ' (ainda não tem este arquivo)'),
      criar('b', '', nosso.nome, !solucao.has(arquivo) && ' (não tem este arquivo)'),
    ];
    preencher(lados, criar('div', 'titulos', ...titulos));
    comparacao = comparar(lados, arquivo, meu, nosso, inteiro.checked);
  };

  const listarArquivos = (): void => {
    // Dos arquivos que chegam prontos, só interessam os que a pessoa já tem.
    const candidatos = new Set([...arquivosDoCapitulo(trabalho.capitulo), ...meus.keys()]);
    const diferentes = [...candidatos].filter((a) => meus.get(a) !== solucao.get(a));
    const opcoes = diferentes.map(
      (a, i) =>
        new Option(`${i + 1} de ${diferentes.length}: ${a}`, a, false, a === codigo.editor.arquivo),
    );
    preencher(escolha, ...opcoes);
    escolha.disabled = opcoes.length === 0;
    mostrarArquivo();
  };

  const usar = (): void => {
    const recado = 'A solução está no editor. O seu código ficou guardado em Recomeçar.';
    dialogo.fechar();
    codigo.arquivista.trocar(
      () => trabalho.substituir(solucao, 'Antes de usar a solução'),
      recado,
      escolha.value,
    );
  };

  escolha.addEventListener('change', mostrarArquivo);
  inteiro.addEventListener('change', mostrarArquivo);
  bateria.addEventListener('change', () => {
    solucao = trabalho.solucao(bateria.value === 'desafio' ? 'desafio' : 'capitulo');
    listarArquivos();
  });
  const nota =
    'Tente consertar o seu olhando as diferenças. Se preferir trocar tudo, dá para voltar atrás.';
  dialogo.mostrar(
    criar(
      'div',
      'campo',
      criar('label', '', 'Arquivo diferente', escolha),
      criar('label', 'curto', 'Solução', bateria),
    ),
    comAtributos(lados, { tabindex: 0, role: 'group', 'aria-label': 'Comparação' }),
    criar(
      'div',
      'campo',
      criar('p', 'nota', nota),
      criar('label', 'curto marcar', inteiro, 'Arquivo inteiro'),
      tecla('Usar solução', usar, 'forte'),
    ),
  );
  listarArquivos();
}

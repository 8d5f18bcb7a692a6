import type { MergeView } from '@codemirror/merge';
import { comAtributos, criar, preencher } from '../../view/comum/dom/dom';
import { comparar } from '../bancada/editor/comparar';
import { Dialogo } from '../bancada/editor/Dialogo';
import type { PainelDeCodigo } from '../bancada/editor/PainelDeCodigo';
import { tecla } from '../bancada/editor/pecas';
import type { Bateria } from '../progresso/caderno/Caderno';
import type { Trabalho } from './trabalho/Trabalho';
import { arquivosDoCapitulo } from './arquivosDoCapitulo';
import type { Ensaios } from './Ensaios';

const CONSELHO =
  'Tente consertar o seu olhando as diferenças. Usar a solução fica anotado no seu progresso, e dá para voltar atrás.';

/** Compara o código da pessoa com a solução, arquivo por arquivo, e oferece a troca. */
export function verSolucao(trabalho: Trabalho, ensaios: Ensaios, codigo: PainelDeCodigo): void {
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
  const nota = comAtributos(criar('p', 'nota'), { role: 'status' });
  const botao = tecla('Usar solução', () => usar(), 'forte');
  const exercicio = (): Bateria => (bateria.value === 'desafio' ? 'desafio' : 'capitulo');
  let partida = trabalho.solucao('capitulo');

  const mostrarArquivo = (): void => {
    comparacao?.destroy();
    comparacao = undefined;
    const arquivo = escolha.value;
    const solucao = partida.projeto;
    if (!arquivo && botao.disabled)
      return preencher(lados, criar('p', 'conferindo', 'Comparando…'));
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
    const candidatos = new Set([...arquivosDoCapitulo(trabalho.edicao), ...meus.keys()]);
    const diferentes = [...candidatos].filter((a) => meus.get(a) !== partida.projeto.get(a));
    const aberto = escolha.value || codigo.editor.arquivo;
    const opcoes = diferentes.map(
      (a, i) => new Option(`${i + 1} de ${diferentes.length}: ${a}`, a, false, a === aberto),
    );
    preencher(escolha, ...opcoes);
    escolha.disabled = opcoes.length === 0;
    mostrarArquivo();
  };

  /** A comparação aparece já. A troca espera o compilador dizer se os arquivos dela podem ficar. */
  const preparar = async (): Promise<void> => {
    const qual = exercicio();
    const provisoria = (partida = trabalho.solucao(qual));
    nota.textContent = CONSELHO;
    botao.disabled = true;
    listarArquivos();
    const conferida = await ensaios.solucao(qual);
    if (partida !== provisoria || !dialogo.aberto) return;
    partida = conferida;
    nota.textContent = [...partida.notas, CONSELHO].join(' ');
    botao.disabled = false;
    if (partida.notas.length > 0 || !escolha.value) listarArquivos();
  };

  const usar = (): void => {
    const recado = [
      'A solução está no editor.',
      ...partida.notas,
      'O seu código ficou guardado em Recomeçar.',
    ];
    dialogo.fechar();
    const abrir = partida.projeto.has(escolha.value) ? escolha.value : undefined;
    codigo.arquivista.trocar(
      () => trabalho.usarSolucao(exercicio(), partida),
      recado.join(' '),
      abrir,
    );
  };

  escolha.addEventListener('change', mostrarArquivo);
  inteiro.addEventListener('change', mostrarArquivo);
  bateria.addEventListener('change', () => void preparar());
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
      'campo rodape-da-solucao',
      nota,
      criar('label', 'curto marcar', inteiro, 'Arquivo inteiro'),
      botao,
    ),
  );
  void preparar();
}

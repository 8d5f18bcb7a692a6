import { criar } from '../../view/comum/dom/dom';
import { Dialogo } from '../bancada/editor/Dialogo';
import { opcao } from '../bancada/editor/pecas';
import type { Armario } from '../progresso/armario/Armario';
import { abrirArquivo } from './abrirArquivo';
import { CampoDoNome } from './CampoDoNome';
import { escolherPessoa } from './escolherPessoa';
import { entregar } from './pecas';

/** Mais uma coisa que a página deixa baixar. Se `baixar` falha, a janela diz por quê. */
export interface ParaLevar {
  readonly nome: string;
  readonly explicacao: string;
  readonly baixar: () => unknown;
}

const SEM_NOME =
  'O arquivo saiu sem nome. Se ele vai para quem ensina, escreva o seu e baixe de novo.';

/** O nome de quem aprende, e os arquivos para levar e trazer. */
export function abrirMeuProgresso(armario: Armario, paraLevar: readonly ParaLevar[]): void {
  const dialogo = new Dialogo('Meu progresso', 'de-pessoas', () => nome.confirmar());
  const nome = new CampoDoNome(armario, (trocou) => (trocou ? dialogo.fechar() : baixar.focus()));
  const tentar = (fazer: () => unknown) => () => void dialogo.tentar(fazer);
  const baixar = opcao(
    'Baixar o meu progresso',
    'Os capítulos, as criações e os mapas em um arquivo. Baixe ao fim de cada aula: o computador pode ser limpo.',
    tentar(() => {
      entregar(armario.exportar());
      if (!armario.caderno.nome) throw new Error(SEM_NOME);
    }),
  );

  dialogo.mostrar(
    nome.elemento,
    criar('h3', '', 'Para continuar em outro computador'),
    baixar,
    opcao(
      'Abrir um progresso',
      'Traz um arquivo desses. Se é o seu, ele se junta ao que está aqui.',
      () => abrirArquivo(armario, () => dialogo.fechar()),
    ),
    paraLevar.length > 0 && criar('h3', '', 'Para levar'),
    ...paraLevar.map((um) => opcao(um.nome, um.explicacao, tentar(um.baixar))),
    criar('h3', '', 'Outra pessoa usa este computador?'),
    opcao('Trocar de pessoa', 'Cada uma tem o seu progresso.', () => {
      dialogo.fechar();
      escolherPessoa(armario);
    }),
  );
  if (!armario.caderno.nome) nome.entrada.focus();
}

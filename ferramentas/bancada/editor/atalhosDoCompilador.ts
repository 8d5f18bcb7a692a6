import type { Compilador } from '../motor/Motor';
import type { Atalho } from './atalhos';
import { Dialogo } from './Dialogo';
import type { Editor } from './Editor';
import { balao } from './inteligencia';
import type { Pasta } from './Pasta';
import { mensagemDe, type IrPara } from './pecas';
import type { Recado } from './Recado';

/** O que estes atalhos usam do painel de código. */
interface Painel {
  readonly editor: Editor;
  readonly recado: Recado;
  readonly irPara: IrPara;
}

/** As perguntas sobre o nome que está no cursor, para quem não pode apontá-lo com o mouse. */
export function atalhosDoCompilador(
  pasta: Pasta,
  compilador: Compilador,
  painel: Painel,
): Atalho[] {
  const perguntar = <Resposta>(
    pergunta: (
      projeto: Pasta['arquivos'],
      arquivo: string,
      posicao: number,
    ) => Promise<Resposta | undefined>,
    usar: (resposta: Resposta) => void,
  ): boolean => {
    const { arquivo = '', vista } = painel.editor;
    const semResposta =
      'Não sei dizer. Ponha o cursor em um nome criado no projeto, e tente de novo.';
    pergunta(pasta.arquivos, arquivo, vista.state.selection.main.head).then(
      (resposta) => (resposta ? usar(resposta) : painel.recado.dizer(semResposta)),
      (erro) => painel.recado.dizer(mensagemDe(erro)),
    );
    return true;
  };
  const explicar = (): boolean =>
    perguntar(compilador.descrever.bind(compilador), (descricao) =>
      new Dialogo('O que é este nome').mostrar(balao(descricao)),
    );
  const visitar = (): boolean => perguntar(compilador.definicao.bind(compilador), painel.irPara);
  return [
    { nome: 'Explicar o nome no cursor', tecla: 'Mod-i', fazer: explicar },
    { nome: 'Ir aonde o nome foi criado', tecla: 'Mod-b', fazer: visitar },
  ];
}

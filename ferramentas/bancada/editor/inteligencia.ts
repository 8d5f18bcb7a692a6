import { autocompletion } from '@codemirror/autocomplete';
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { criar } from '../../../view/comum/dom/dom';
import type { Compilador, Descricao } from '../motor/Motor';
import type { Projeto } from '../projeto/Projeto';
import { paragrafo } from './pecas';

/** As sugestões ao digitar e a explicação ao apontar, vindas do compilador. */
export function inteligencia(
  arquivo: string,
  projeto: () => Projeto,
  compilador: Compilador,
): Extension {
  // Se o compilador não carregou, a lista de problemas já diz isso: aqui, só não há balão.
  const descrever = (posicao: number, sugestao?: string): Promise<Descricao | undefined> =>
    compilador.descrever(projeto(), arquivo, posicao, sugestao).catch(() => undefined);

  const sugerir = async (contexto: CompletionContext): Promise<CompletionResult | null> => {
    if (!contexto.explicit && !valeSugerir(contexto)) return null;
    const { pos } = contexto;
    const sugestoes = await compilador.sugerir(projeto(), arquivo, pos).catch(() => []);
    const options = sugestoes.map(({ nome, tipo, ordem }) => ({
      label: nome,
      type: tipo,
      boost: -Math.min(ordem, 99),
      info: () => descrever(pos, nome).then((descricao) => (descricao ? balao(descricao) : null)),
    }));
    return { from: contexto.matchBefore(/[\w$]+/)?.from ?? pos, options, validFor: /^[\w$]*$/ };
  };

  return [
    // Nada vem escolhido: quem aperta Enter para pular de linha não ganha uma palavra que não pediu.
    autocompletion({
      override: [sugerir],
      selectOnOpen: false,
      defaultKeymap: false,
      icons: false,
      filterStrict: true,
      activateOnTypingDelay: 250,
    }),
    hoverTooltip(
      async (_vista, posicao) => {
        const descricao = await descrever(posicao);
        if (!descricao) return null;
        return {
          pos: descricao.inicio,
          end: descricao.fim,
          create: () => ({ dom: balao(descricao) }),
        };
      },
      { hideOnChange: true },
    ),
  ];
}

/** A declaração de um nome e o seu TSDoc. */
export function balao({ assinatura, documentacao }: Descricao): HTMLElement {
  const paragrafos = documentacao.split(/\n{2,}/).filter(Boolean);
  const textos = paragrafos.map((texto) => paragrafo('', texto));
  return criar('div', 'balao', criar('pre', '', assinatura), ...textos);
}

/** Só depois de um ponto ou de duas letras, e nunca no meio de uma frase. */
function valeSugerir(contexto: CompletionContext): boolean {
  const { name } = syntaxTree(contexto.state).resolveInner(contexto.pos, -1);
  return !/Comment|String/.test(name) && !!contexto.matchBefore(/\.\w*|[A-Za-z_]\w+/);
}

import { Comment, ReflectionKind } from 'typedoc';
import type { DeclarationReflection, Logger, ProjectReflection } from 'typedoc';

const FRASE_DA_FICHA = 'Como o catálogo conhece esta classe: o id, o nome, o símbolo e o emoji.';

/**
 * Dá um aviso para cada exportação e cada membro sem comentário. A regra do próprio TypeDoc
 * cobraria também cada campo de cada objeto literal.
 */
export function cobrarComentarios(projeto: ProjectReflection, registro: Logger): void {
  const exportados = (projeto.children ?? []).flatMap((pasta) => pasta.children ?? []);
  const membros = exportados
    .flatMap((exportado) => exportado.children ?? [])
    .filter((membro) => !membro.inheritedFrom && !membro.kindOf(ReflectionKind.Constructor));

  for (const item of [...exportados, ...membros]) {
    if (temComentario(item) || item.kindOf(ReflectionKind.Reference)) continue;
    const { fileName = '', line } = item.sources?.[0] ?? {};
    const aviso = `${fileName}, linha ${line}: falta um comentário /** … */ em ${item.name}.`;

    if (!/^model\/[^/]+\/entidades\//.test(fileName)) {
      registro.warn(aviso);
    } else if (item.name === 'ficha') {
      item.comment = new Comment([{ kind: 'text', text: FRASE_DA_FICHA }]);
    } else {
      // Uma entidade nova tem de entrar no jogo mesmo sem comentários: aqui é só um lembrete.
      console.error(aviso);
    }
  }
}

function temComentario(item: DeclarationReflection): boolean {
  const doTipo = item.type?.type === 'reflection' ? item.type.declaration.getAllSignatures() : [];
  return [item, ...item.getAllSignatures(), ...doTipo].some(
    ({ comment }) => comment?.summary.length,
  );
}

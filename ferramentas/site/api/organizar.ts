import { Comment, CommentTag, ReflectionKind } from 'typedoc';
import type { DeclarationReflection, ProjectReflection } from 'typedoc';
import pastasDescritas from './pastas.json';

// Uma pasta que não está na lista aparece do mesmo jeito, só que sem a frase.
const PASTAS: Readonly<Record<string, string>> = pastasDescritas;

/** As camadas, na ordem em que a API as mostra: a pasta e o título. */
export const CAMADAS = [
  ['model', 'Modelo'],
  ['controller', 'Controle'],
  ['view', 'Visão'],
  ['src', 'Montagem'],
] as const;

/** Os títulos que o nome de uma subpasta, sem acentos, não consegue dar. */
const ACENTOS: Readonly<Record<string, string>> = {
  herois: 'heróis',
  expedicao: 'expedição',
  animacoes: 'animações',
  cenario: 'cenário',
};

/** Com uma classe por arquivo, uma página por arquivo só daria cliques a mais: junta por pasta. */
export function organizar(projeto: ProjectReflection): void {
  const pastas = new Map<string, DeclarationReflection>();
  for (const modulo of projeto.getChildrenByKind(ReflectionKind.Module)) {
    if (!modulo.children?.length) {
      projeto.removeReflection(modulo);
      continue;
    }
    // Do quarto nível em diante, uma subpasta é só um grupo na página da pasta de cima.
    const niveis = modulo.name.split('/').slice(0, -1);
    const nome = niveis.slice(0, 3).join('/');
    const subpasta = niveis[3];
    if (subpasta) for (const filho of modulo.children) agrupar(filho, subpasta);

    const pasta = pastas.get(nome);
    if (pasta) {
      // O mergeReflections do TypeDoc faria o mesmo, mas percorre o projeto inteiro a cada chamada.
      for (const filho of modulo.children) {
        filho.parent = pasta;
        pasta.addChild(filho);
      }
      projeto.removeReflection(modulo);
      continue;
    }
    pastas.set(nome, modulo);
    modulo.name = nome;
    modulo.sources = undefined;
    modulo.comment = comentario(PASTAS[nome] ?? '');
    agrupar(modulo, CAMADAS.find(([camada]) => camada === nome.split('/')[0])?.[1] ?? nome);
  }
}

/** Um comentário feito só de um texto. */
function comentario(text: string): Comment {
  return new Comment([{ kind: 'text', text }]);
}

function agrupar(item: DeclarationReflection, grupo: string): void {
  const titulo = (ACENTOS[grupo] ?? grupo).replace(/^./, (letra) => letra.toUpperCase());
  item.comment ??= new Comment();
  item.comment.blockTags.push(new CommentTag('@group', [{ kind: 'text', text: titulo }]));
}

import { Comment, CommentTag, ReflectionKind } from 'typedoc';
import type { CommentDisplayPart, DeclarationReflection, ProjectReflection } from 'typedoc';
import pastasDescritas from './pastas.json';

// Uma pasta que não está na lista aparece do mesmo jeito, só que sem a frase.
const PASTAS: Readonly<Record<string, string>> = pastasDescritas;

/** As camadas, na ordem em que a API as mostra: a pasta, o título e o papel. */
export const CAMADAS = [
  ['model', 'Modelo', 'As regras. Não sabem que existe tela, teclado nem relógio.'],
  ['controller', 'Controle', 'Transforma teclas, texto e arquivos em algo que o modelo entende.'],
  ['view', 'Visão', 'Observa o modelo e o mostra em imagem, texto e som, sem nunca alterá-lo.'],
  ['src', 'Montagem', 'Cria as peças das outras três camadas e liga umas às outras.'],
] as const;

/** Os títulos que o nome de uma subpasta, sem acentos, não consegue dar. */
const ACENTOS: Readonly<Record<string, string>> = {
  herois: 'heróis',
  expedicao: 'expedição',
  animacoes: 'animações',
  cenario: 'cenário',
};

// Um nome entre asteriscos vira um link para a classe.
const APRESENTACAO = `Todas as classes do jogo, camada por camada. Para começar, siga um comando: o
*Interpretador* entende o texto, a *Partida* o entrega ao *Jogo*, e as regras mexem em cada
*Entidade*. A [hierarquia](hierarchy.html) mostra quem herda de quem, e a tecla \`/\` abre a busca.`;

const CLASSES = ReflectionKind.ClassOrInterface;

/** Arruma o que o TypeDoc leu: pastas agrupadas por camada, e uma apresentação. */
export function organizar(projeto: ProjectReflection): void {
  juntarPorPasta(projeto);

  const citar = (nome: string): CommentDisplayPart => {
    const target = projeto.getReflectionsByKind(CLASSES).find(({ name }) => name === nome);
    return target
      ? { kind: 'inline-tag', tag: '@link', text: nome, target }
      : { kind: 'text', text: nome };
  };
  projeto.comment = new Comment(
    APRESENTACAO.split('*').map((text, indice) =>
      indice % 2 ? citar(text) : { kind: 'text', text },
    ),
    CAMADAS.filter(([pasta]) => projeto.children?.some(({ name }) => name.startsWith(pasta))).map(
      ([, titulo, papel]) =>
        new CommentTag('@groupDescription', comentario(`${titulo}\n${papel}`).summary),
    ),
  );
}

/** Com uma classe por arquivo, uma página por arquivo só daria cliques a mais: junta por pasta. */
function juntarPorPasta(projeto: ProjectReflection): void {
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
      projeto.mergeReflections(modulo, pasta);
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

import { posix } from 'node:path';
import { Comment, CommentTag, ReflectionKind } from 'typedoc';
import type { CommentDisplayPart, DeclarationReflection, ProjectReflection } from 'typedoc';

/** As camadas, na ordem em que a API as mostra: a pasta, o título e o papel. */
export const CAMADAS = [
  ['model', 'Modelo', 'As regras. Não sabem que existe tela, teclado nem relógio.'],
  ['controller', 'Controle', 'Transforma teclas, texto e arquivos em algo que o modelo entende.'],
  ['view', 'Visão', 'Observa o modelo e o mostra em imagem, texto e som, sem nunca alterá-lo.'],
  ['src', 'Montagem', 'Cria as peças das outras três camadas e liga umas às outras.'],
] as const;

/** Uma pasta que não está aqui aparece do mesmo jeito, só que sem a frase. */
const PASTAS: Readonly<Record<string, string>> = {
  'model/nucleo': 'O que todo jogo tem: partida, comando, entidade, catálogo e sorteio.',
  'model/nucleo/erros': 'A família de erros.',
  'model/grade': 'Casas, direções, linha de visão e caminhos.',
  'model/wumboss': 'A caverna, as salas e as classes de que as criaturas e os itens herdam.',
  'model/wumboss/entidades': 'Heróis, inimigos, itens, terrenos e efeitos, um em cada arquivo.',
  'model/wumboss/fabricas': 'A cadeia que constrói a caverna, a sala, a célula e a entidade.',
  'model/wumboss/regras': 'O que acontece em um turno.',
  'model/wumboss/robos': 'Os robôs que jogam sozinhos.',
  'model/wumboss/robos/dica': 'A dica: a próxima jogada, e o motivo dela.',
  controller: 'Do que a pessoa digita ou aperta até o comando.',
  'controller/arquivos': 'Os leitores de arquivos de texto.',
  view: 'O que as visões pedem ao contêiner.',
  'view/arte': 'Os sprites, prontos para desenhar.',
  'view/cenas': 'A caverna desenhada pelo Excalibur.',
  'view/paineis': 'Os painéis em HTML, cada um observando a partida por conta própria.',
  'view/som': 'Os efeitos sonoros, sintetizados na hora.',
  'view/texto': 'O jogo contado em palavras.',
  src: 'O contêiner e a descoberta das entidades.',
  'src/cli': 'O comando `wumboss`.',
  'src/navegador': 'A página do jogo.',
  'src/wumboss': 'As ligações próprias do Submundo de Wumboss.',
};

/** A pasta em que um arquivo aparece. As entidades de um jogo ficam juntas, em uma página só. */
function pastaNaApi(arquivo: string): string {
  return posix.dirname(arquivo).replace(/(\/entidades)\/.*/, '$1');
}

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
    const nome = pastaNaApi(modulo.name);
    const subpasta = /\/entidades\/([^/]+)\//.exec(modulo.name)?.[1];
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
  const titulo = grupo.replace('herois', 'heróis').replace(/^./, (letra) => letra.toUpperCase());
  item.comment ??= new Comment();
  item.comment.blockTags.push(new CommentTag('@group', [{ kind: 'text', text: titulo }]));
}

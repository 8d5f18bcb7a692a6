import { ehDoJogoPronto, type Projeto } from '../../montagem/Capitulo';
import { juntarTextos } from './juntar';
import type { CapituloDaOficina } from './tipos';

/** O trabalho de onde vêm o código ou os toques de uma pessoa. */
export interface Origem {
  readonly capitulo: CapituloDaOficina;
  readonly arquivos: Projeto;
  /** As verificações do capítulo passaram, da última vez. */
  readonly terminou: boolean;
}

const PRINCIPAL = 'src/navegador/principal.ts';
const NOME_DO_HEROI =
  /(const nome\s*=\s*|\(\s*['"]heroi['"],\s*)((['"])(?:\\.|(?!\3)[^\\\n])*\3)(?=\s*[;,\n])/;

/** Um desenho serve a qualquer capítulo, e por isso o da pessoa sempre ganha do nosso. */
export function ehSprite(caminho: string): boolean {
  return /^data\/sprites\/.+\//.test(caminho);
}

/**
 * O nosso código, com o que é da pessoa e não depende do código dela: o nome do herói, os sprites,
 * as salas, os estilos e os arquivos que ela criou.
 * @param destino - O capítulo a que `nosso` pertence.
 */
export function comToques(nosso: Projeto, destino: CapituloDaOficina, origem: Origem): Projeto {
  const { capitulo, arquivos, terminou } = origem;
  const base = terminou ? capitulo.fim : capitulo.inicio;
  const noJogoPronto = destino.comecaNoJogo && ehDoJogoPronto(capitulo);
  // De um capítulo distante, um arquivo de código importaria coisas que já não existem.
  const codigoServe = noJogoPronto || destino.numero - capitulo.numero <= 1;
  const projeto = new Map(nosso);

  for (const [caminho, meu] of arquivos) {
    const [antigo, novo] = [base.get(caminho), nosso.get(caminho)];
    const ehCodigo = caminho.endsWith('.ts');
    if (novo === undefined) {
      const criado = !conhece(capitulo, caminho) || (noJogoPronto && terminou);
      const livre = !conhece(destino, caminho) || ehSprite(caminho);
      const serve = !ehCodigo || (codigoServe && !temXara(nosso, caminho));
      if (criado && livre && serve) projeto.set(caminho, meu);
    } else if (ehSprite(caminho)) {
      if (meu !== antigo) projeto.set(caminho, meu);
    } else if (!ehCodigo && antigo !== undefined) {
      projeto.set(caminho, juntarTextos(antigo, meu, novo) ?? novo);
    }
  }

  const nome = NOME_DO_HEROI.exec(arquivos.get(PRINCIPAL) ?? '')?.[2];
  const principal = projeto.get(PRINCIPAL);
  if (nome && principal) {
    projeto.set(
      PRINCIPAL,
      principal.replace(NOME_DO_HEROI, (_, antes: string) => antes + nome),
    );
  }
  return projeto;
}

function conhece(
  { inicio, fornecidos, passos, solucao }: CapituloDaOficina,
  caminho: string,
): boolean {
  const momentos = [inicio, fornecidos, ...[...passos, solucao].map(({ depois }) => depois)];
  return momentos.some((arquivos) => arquivos.has(caminho));
}

/** Um código com o nome de um dos nossos é, quase sempre, ele mesmo, criado na pasta errada. */
function temXara(nosso: Projeto, caminho: string): boolean {
  const nome = caminho.slice(caminho.lastIndexOf('/')).toLowerCase();
  return [...nosso.keys()].some((outro) => outro.toLowerCase().endsWith(nome));
}

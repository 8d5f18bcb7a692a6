import { ehCodigo } from '../../bancada/projeto/caminhos';
import { diferenca, mudar, type Projeto } from '../../bancada/projeto/Projeto';
import { ehDoJogoPronto, type CapituloSemTexto } from '../../capitulos/Capitulo';
import { MINHA_FIGURA, SO_DELA } from '../../capitulos/soDela';
import { religarImportacoes } from '../../bancada/importacoes/religarImportacoes';
import { comAFigura, comONome } from './dela/heroi';
import { comAsSalas } from './dela/salas';
import { ehSprite, juntarTextos } from '../../../tutorial/projeto/apoio/Plano.js';

/** O trabalho de onde vêm o código ou os toques de uma pessoa. */
export interface Origem {
  readonly capitulo: CapituloSemTexto;
  readonly arquivos: Projeto;
  /** As verificações do capítulo passaram, da última vez. */
  readonly terminou: boolean;
}

/**
 * O nosso código, com o que é da pessoa e não depende do código dela: o nome, a figura e as salas,
 * os sprites, os estilos e os arquivos que ela criou.
 * @param destino - O capítulo a que `nosso` pertence.
 */
export function comToques(nosso: Projeto, destino: CapituloSemTexto, origem: Origem): Projeto {
  const { capitulo, arquivos, terminou } = origem;
  const base = terminou ? capitulo.fim : capitulo.inicio;
  const noJogoPronto = destino.comecaNoJogo && ehDoJogoPronto(capitulo);
  // De um capítulo distante, um arquivo de código importaria coisas que já não existem.
  const codigoServe = noJogoPronto || destino.numero - capitulo.numero <= 1;
  const projeto = new Map(nosso);

  for (const [caminho, meu] of arquivos) {
    if (SO_DELA.includes(caminho)) continue;
    const [antigo, novo] = [base.get(caminho), nosso.get(caminho)];
    if (novo === undefined) {
      const criado = !conhece(capitulo, caminho) || (noJogoPronto && terminou);
      const livre = !conhece(destino, caminho) || ehSprite(caminho);
      const serve = !ehCodigo(caminho) || (codigoServe && !temXara(nosso, caminho));
      if (criado && livre && serve) projeto.set(caminho, meu);
    } else if (ehSprite(caminho)) {
      if (meu !== antigo) projeto.set(caminho, meu);
    } else if (!ehCodigo(caminho) && antigo !== undefined) {
      const { texto, conflito } = juntarTextos(antigo, novo, meu);
      if (!conflito) projeto.set(caminho, texto);
    }
  }

  const criados = new Map([...projeto].filter(([caminho]) => !nosso.has(caminho)));
  return comOQueEDela(mudar(projeto, religarImportacoes(criados, nosso).arquivos), origem);
}

/** O projeto com o nome, a figura e as salas da pessoa, que nenhum jeito de começar deixa para trás. */
export function comOQueEDela(projeto: Projeto, origem: Origem): Projeto {
  const { arquivos } = origem;
  return comAsSalas(comAFigura(comONome(projeto, arquivos), arquivos), origem);
}

/**
 * O projeto para baixar. Se ele é de antes de haver arquivos só dela, eles vão em `apoio/toques/`,
 * de onde `npm run capitulo` os tira na hora de trocar o código.
 */
export function comToquesAParte(capitulo: CapituloSemTexto, arquivos: Projeto): Projeto {
  if (capitulo.inicio.has(MINHA_FIGURA)) return arquivos;
  const vazio = new Map([[MINHA_FIGURA, '']]);
  const dela = diferenca(vazio, comOQueEDela(vazio, { capitulo, arquivos, terminou: false }));
  return mudar(
    arquivos,
    new Map([...dela].map(([nome, texto]) => [`apoio/toques/${nome}`, texto])),
  );
}

function conhece(
  { inicio, fornecidos, passos, solucao }: CapituloSemTexto,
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

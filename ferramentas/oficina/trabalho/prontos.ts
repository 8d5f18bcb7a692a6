import { diffIndices } from 'node-diff3';
import type { Mudancas, Projeto } from '../../bancada/projeto/Projeto';
import type { Passo, CapituloSemTexto } from '../../capitulos/Capitulo';
import { juntarTextos } from '../comeco/juntar';

/** Os arquivos prontos que ainda não chegaram, do primeiro passo até este, contado a partir de 1. */
export function prontosAte(capitulo: CapituloSemTexto, passo: number, meus: Projeto): Mudancas {
  const mudancas = new Map<string, string | undefined>();
  for (const pendente of capitulo.passos.slice(0, passo).filter((um) => !jaChegou(um, meus))) {
    for (const [caminho, novo] of pendente.fornecidos) {
      const [antigo, meu] = [pendente.antes.get(caminho), meus.get(caminho)];
      if (novo === antigo && meu !== undefined) continue;
      // Um código pronto toma o lugar do rascunho da pessoa: misturar os dois não compilaria.
      const misturavel = !caminho.endsWith('.ts') && antigo && meu && novo;
      mudancas.set(caminho, (misturavel && juntarTextos(antigo, meu, novo)) || novo);
    }
  }
  return mudancas;
}

/** O último passo que traz um arquivo que o código já importa, mas não tem; ou zero. */
export function passoEsquecido({ passos }: CapituloSemTexto, meus: Projeto): number {
  if (passos.every(({ fornecidos }) => fornecidos.size === 0)) return 0;
  const faltam = [...meus].flatMap(importados).filter((caminho) => !meus.has(caminho));
  const ondeChegam = faltam.map((falta) => passos.findIndex((um) => um.fornecidos.has(falta)) + 1);
  return Math.max(0, ...ondeChegam);
}

function jaChegou({ antes, fornecidos }: Passo, meus: Projeto): boolean {
  const novos = [...fornecidos.keys()].filter((caminho) => !antes.has(caminho));
  if (novos.length > 0) return novos.every((caminho) => meus.has(caminho));
  // Um passo que só troca arquivos chegou se os dela se parecem mais com os novos que com os velhos.
  return [...fornecidos].every(([caminho, novo]) => {
    const meu = meus.get(caminho);
    return meu !== undefined && distancia(meu, novo) <= distancia(meu, antes.get(caminho));
  });
}

/** Em quantas linhas dois textos diferem. */
function distancia(um: string, outro = ''): number {
  const trechos = diffIndices(um.split('\n'), outro.split('\n'));
  return trechos.reduce((linhas, { buffer1, buffer2 }) => linhas + buffer1[1] + buffer2[1], 0);
}

function importados([caminho, texto]: [string, string]): string[] {
  return [...texto.matchAll(/from ['"](\.[^'"]+)['"]/g)].map(([, destino]) =>
    new URL(`${destino}.ts`, `file:///${caminho}`).pathname.slice(1),
  );
}

// Leva o que é da pessoa de uma edição do tutorial a outra, em que os arquivos podem ter mudado.
import { mudar, type Projeto } from '../../montagem/Capitulo';
import { SO_DELA } from '../../montagem/soDela';
import { religarImportacoes } from '../importacoes/religarImportacoes';
import { ehCodigo } from './edicoes';
import type { Heranca } from './heranca';
import { juntarPorTrechos, type Juncao } from './juntar';
import type { CapituloDaOficina } from './tipos';
import { comOQueEDela, comToques, ehSprite, type Origem } from './toques';

/** O nosso código com os toques dela, e sem o que era nosso e saiu do tutorial. */
export function levarToques(nosso: Projeto, destino: CapituloDaOficina, origem: Heranca): Projeto {
  const projeto = new Map(comToques(nosso, destino, origem));
  const sobras = origem.aposentados.filter((nome) => projeto.has(nome) && !nosso.has(nome));
  if (sobras.length === 0) return projeto;
  for (const caminho of sobras) projeto.delete(caminho);
  return religar(projeto, nosso);
}

/** O código dela, com o que o tutorial mudou de `antigo` para `novo`. Pode não compilar. */
export function levarCodigo(antigo: Projeto, novo: Projeto, origem: Origem): Juncao {
  const juncao = semPerderOsToques(juntarPorTrechos(antigo, novo, origem.arquivos), origem);
  return { ...juncao, projeto: religar(juncao.projeto, novo) };
}

/** Em um conflito, os desenhos, o nome e as salas que ficam são os dela. */
export function semPerderOsToques({ projeto, conflitos }: Juncao, origem: Origem): Juncao {
  const desenhos = conflitos.filter(ehSprite).map((um) => [um, origem.arquivos.get(um)] as const);
  return {
    projeto: comOQueEDela(mudar(projeto, new Map(desenhos)), origem),
    conflitos: conflitos.filter((caminho) => !ehSprite(caminho) && !SO_DELA.includes(caminho)),
  };
}

function religar(projeto: Projeto, nosso: Projeto): Projeto {
  const dela = [...projeto].filter(([nome, texto]) => ehCodigo(nome) && texto !== nosso.get(nome));
  return mudar(projeto, religarImportacoes(new Map(dela), nosso).arquivos);
}

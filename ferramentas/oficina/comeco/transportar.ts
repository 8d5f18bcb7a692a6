// Leva o que é da pessoa de uma edição do tutorial a outra, em que os arquivos podem ter mudado.
import { mudar, type Projeto } from '../../bancada/projeto/Projeto';
import { SO_DELA } from '../../capitulos/soDela';
import { religarImportacoes } from '../../bancada/importacoes/religarImportacoes';
import { essencia } from '../../bancada/projeto/linhas';
import { ehCodigo } from '../../bancada/projeto/caminhos';
import type { Heranca } from './heranca';
import { juntarPorTrechos, type Juncao } from './juntar';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import { comOQueEDela, comToques, ehSprite, type Origem } from './toques';

/** O nosso código com os toques dela, e sem o que era nosso e saiu do tutorial. */
export function levarToques(nosso: Projeto, destino: CapituloSemTexto, origem: Heranca): Projeto {
  const projeto = new Map(comToques(nosso, destino, origem));
  const sobras = origem.aposentados.filter((nome) => projeto.has(nome) && !nosso.has(nome));
  if (sobras.length === 0) return projeto;
  for (const caminho of sobras) projeto.delete(caminho);
  return religar(projeto, nosso);
}

/** O código dela, com o que o tutorial mudou de `antigo` para `novo`. Pode não compilar. */
export function levarCodigo(antigo: Projeto, novo: Projeto, origem: Origem): Juncao {
  const juncao = semPerderOsToques(juntarPorTrechos(antigo, novo, origem.arquivos), origem);
  const projeto = religar(juncao.projeto, novo);
  const emCasa = SO_DELA.flatMap((caminho) => linhasDe(projeto, caminho)).join();
  // A linha com o nome dela, ou com a sala, não se perdeu: só mudou de arquivo.
  const mudouDeCasa = (linha: string): boolean =>
    linha.match(/'[^']*'/g)?.every((texto) => emCasa.includes(texto.slice(1, -1))) ?? false;
  const perdeuAlgo = (caminho: string): boolean => {
    const ficaram = new Set([antigo, projeto].flatMap((um) => linhasDe(um, caminho)));
    return linhasDe(origem.arquivos, caminho).some((uma) => !ficaram.has(uma) && !mudouDeCasa(uma));
  };
  return { projeto, conflitos: juncao.conflitos.filter(perdeuAlgo) };
}

/** Em um conflito, os desenhos, o nome e as salas que ficam são os dela. */
export function semPerderOsToques({ projeto, conflitos }: Juncao, origem: Origem): Juncao {
  const desenhos = conflitos.filter(ehSprite).map((um) => [um, origem.arquivos.get(um)] as const);
  return {
    projeto: comOQueEDela(mudar(projeto, new Map(desenhos)), origem),
    conflitos: conflitos.filter((caminho) => !ehSprite(caminho) && !SO_DELA.includes(caminho)),
  };
}

function linhasDe(projeto: Projeto, caminho: string): string[] {
  return projeto.get(caminho)?.split('\n').map(essencia).filter(Boolean) ?? [];
}

function religar(projeto: Projeto, nosso: Projeto): Projeto {
  const dela = [...projeto].filter(([nome, texto]) => ehCodigo(nome) && texto !== nosso.get(nome));
  return mudar(projeto, religarImportacoes(new Map(dela), nosso).arquivos);
}

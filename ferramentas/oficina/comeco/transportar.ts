// Leva o que é da pessoa de uma edição do tutorial a outra, em que os arquivos podem ter mudado.
import { mudar, type Projeto } from '../../bancada/projeto/Projeto';
import { SO_DELA } from '../../capitulos/soDela';
import { religarImportacoes } from '../../bancada/importacoes/religarImportacoes';
import { essencia } from '../../bancada/projeto/linhas';
import { ehCodigo } from '../../bancada/projeto/caminhos';
import type { Heranca } from './heranca';
import type { Juncao } from './juntar';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import { comOQueEDela, comToques, type Origem } from './toques';
import type { Plano } from '../../../tutorial/projeto/apoio/Plano.js';

/** O nosso código com os toques dela, e sem o que era nosso e saiu do tutorial. */
export function levarToques(nosso: Projeto, destino: CapituloSemTexto, origem: Heranca): Projeto {
  const projeto = new Map(comToques(nosso, destino, origem));
  const sobras = origem.aposentados.filter((nome) => projeto.has(nome) && !nosso.has(nome));
  if (sobras.length === 0) return projeto;
  for (const caminho of sobras) projeto.delete(caminho);
  return religar(projeto, nosso);
}

/** Cumpre um plano que leva o código dela de `antigo` para `novo`, e acerta os `import`. Pode não compilar. */
export function levarCodigo(plano: Plano, antigo: Projeto, novo: Projeto, origem: Origem): Juncao {
  const juncao = cumprir(plano, origem);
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

/** O projeto depois de um plano. O nome e as salas que ficam são sempre os dela. */
export function cumprir({ mudancas, conflitos }: Plano, origem: Origem): Juncao {
  return {
    projeto: comOQueEDela(mudar(origem.arquivos, mudancas), origem),
    conflitos: conflitos.filter((caminho) => !SO_DELA.includes(caminho)),
  };
}

function linhasDe(projeto: Projeto, caminho: string): string[] {
  return projeto.get(caminho)?.split('\n').map(essencia).filter(Boolean) ?? [];
}

function religar(projeto: Projeto, nosso: Projeto): Projeto {
  const dela = [...projeto].filter(([nome, texto]) => ehCodigo(nome) && texto !== nosso.get(nome));
  return mudar(projeto, religarImportacoes(new Map(dela), nosso).arquivos);
}

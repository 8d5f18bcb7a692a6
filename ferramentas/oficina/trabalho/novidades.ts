import { diferenca, type Mudancas } from '../../bancada/projeto/Projeto';
import { SO_DELA } from '../../capitulos/soDela';
import type { Folha } from '../../progresso/caderno/Caderno';
import { comecar } from '../comeco/comecar';
import { expandir } from '../../progresso/caderno/diferencas';
import { ehCodigo } from '../../bancada/projeto/caminhos';
import { edicaoDe, mudancasDoCapitulo } from '../../progresso/caderno/edicoes';
import type { Partida, Partidas } from '../comeco/Partida';
import type { Contexto } from './trocas';

/** O começo que o capítulo teria agora, do mesmo tipo do que ele teve. */
export function partidaDeAgora(partidas: Partidas, folha: Folha): Partida {
  return (!folha.codigo.herdado && partidas.at(-1)) || partidas[0];
}

/**
 * O que a pessoa mudou em um capítulo anterior depois de começar este. Nunca é o nosso código no
 * lugar do dela: recomeçar o anterior, quebrá-lo ou usar a solução dele não são novidades.
 */
export function novidadesDe({ folha, origem, capitulo: hoje }: Contexto): Mudancas {
  const { codigo } = folha;
  if (!origem || origem.carimbo === codigo.origem) return new Map();
  const capitulo = edicaoDe(folha);
  // O anterior passou para a versão nova, e este não: o que há de novo lá não serve aqui.
  const mesmaEdicao = origem.carimbo.split(':')[0] === codigo.origem.split(':')[0];
  if (!mesmaEdicao && mudancasDoCapitulo(capitulo, hoje).length > 0) return new Map();
  const nova = partidaDeAgora(comecar(capitulo, origem, codigo.comeco), folha);
  const meus = expandir(capitulo, codigo.arquivos);
  const ehNovidade = ([caminho, texto]: [string, string | undefined]): boolean => {
    if (texto === meus.get(caminho) || texto === capitulo.inicio.get(caminho)) return false;
    if (nova.herdada || !ehCodigo(caminho) || SO_DELA.includes(caminho)) return true;
    return !codigo.herdado && capitulo.inicio.has(caminho);
  };
  const mudancas = diferenca(expandir(capitulo, codigo.partida), nova.projeto);
  return new Map([...mudancas].filter(ehNovidade));
}

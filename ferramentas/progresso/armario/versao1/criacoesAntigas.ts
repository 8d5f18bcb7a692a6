// Como a versão 1 guardava o laboratório e os mapas: no localStorage, sem dono.
import * as v from 'valibot';
import { impressao } from '../../../bancada/projeto/Projeto';
import { ESQUEMA_DAS_CRIACOES, SEM_CRIACOES, type Criacoes } from '../../caderno/criacoes';

/** O começo das chaves. A do laboratório ganhava um `+` quando a anterior era ilegível. */
export const CHAVES_ANTIGAS = { laboratorio: 'wumboss:laboratorio', mapa: 'wumboss:mapa:' };

const Textos = v.record(v.string(), v.string());
const Laboratorio = v.object({
  formato: v.literal('wumboss-laboratorio'),
  versao: v.literal(1),
  arquivos: Textos,
  lixeira: v.array(v.object({ motivo: v.string(), data: v.number(), arquivos: Textos })),
});
const Mapa = v.object({
  versao: v.literal(1),
  data: v.number(),
  jogo: v.string(),
  nome: v.string(),
  linhas: v.array(v.string()),
});

/** O que há em uma chave, ou `undefined` se ela está estragada ou é de uma versão mais nova. */
export function lerCriacoesAntigas(chave: string, texto: string): Criacoes | undefined {
  try {
    const dados: unknown = JSON.parse(texto);
    const parte = chave.startsWith(CHAVES_ANTIGAS.mapa)
      ? lerMapa(chave.slice(CHAVES_ANTIGAS.mapa.length), dados)
      : lerLaboratorio(dados);
    return v.parse(ESQUEMA_DAS_CRIACOES, { ...SEM_CRIACOES, ...parte });
  } catch {
    return undefined;
  }
}

function lerLaboratorio(dados: unknown): Partial<Criacoes> {
  const { arquivos, lixeira } = v.parse(Laboratorio, dados);
  // Não havia datas, mas a ordem dizia qual arquivo foi mexido por último.
  const laboratorio = Object.entries(arquivos).map(([caminho, texto], data) => [
    caminho,
    { texto, data, versao: versaoDe(texto) },
  ]);
  return {
    laboratorio: Object.fromEntries(laboratorio),
    lixeira: lixeira.map(({ motivo, data, arquivos: textos }) => ({ motivo, data, textos })),
  };
}

function lerMapa(id: string, dados: unknown): Partial<Criacoes> {
  const mapa = v.parse(Mapa, dados);
  return { mapas: { [id]: { ...mapa, versao: versaoDe(JSON.stringify(mapa)), naLixeira: false } } };
}

/** Vem do conteúdo: migrar duas vezes dá o mesmo, e textos diferentes nunca passam um pelo outro. */
function versaoDe(texto: string): Record<string, number> {
  return { [impressao(new Map([['', texto]]))]: 1 };
}

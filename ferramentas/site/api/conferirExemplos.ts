import { posix } from 'node:path';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { trechoDe, type Exemplo } from './lerExemplos';

/** Um gancho tem um comentário que começa com "Gancho", ou é um método opcional. */
const GANCHO = /\/\*\*[\s*]*Gancho\b[^]*?\*\/\s+(?:\w+ )*(\w+)\(|^ {2}(\w+)\?\(/gm;

/** Os exemplos que citam o que não existe, e os pontos de extensão do modelo que estão sem um. */
export function conferirExemplos(exemplos: readonly Exemplo[], jogo: Projeto): string[] {
  const problemas: string[] = [];
  const mostrados = new Set<string>();

  for (const { origem, codigo, alvos } of exemplos) {
    for (const { simbolo, membros } of alvos) {
      const fonte = jogo.get(`${simbolo}.ts`) ?? '';
      if (!new RegExp(`^export (\\w+ )+${posix.basename(simbolo)}\\b`, 'm').test(fonte)) {
        problemas.push(`${origem} cita ${simbolo}, que não existe.`);
        continue;
      }
      mostrados.add(simbolo);
      for (const membro of membros) {
        const nome = `${simbolo}.${membro}`;
        if (!new RegExp(`^  (\\w+ )*${membro}\\b`, 'm').test(fonte)) {
          problemas.push(`${origem} cita ${nome}, que não existe.`);
        } else if (!new RegExp(`\\b${membro}\\b`).test(codigo)) {
          problemas.push(`${origem} cita ${nome}, mas não o usa.`);
        }
        if (trechoDe(codigo, membro)) mostrados.add(nome);
      }
    }
  }

  const semExemplo = pontosDeExtensao(jogo).filter((ponto) => !mostrados.has(ponto));
  return [
    ...problemas,
    ...semExemplo.map((ponto) => `Falta em docs/exemplos/ um exemplo de ${ponto}.`),
  ];
}

/** As classes abstratas de cada jogo e os seus ganchos. O que se cria em `entidades/` fica de fora. */
function pontosDeExtensao(jogo: Projeto): string[] {
  return [...jogo].flatMap(([arquivo, fonte]) => {
    if (!/^model\/[^/]+\/[^/]+\.ts$/.test(arquivo)) return [];
    if (!/^export abstract class /m.test(fonte)) return [];
    const simbolo = arquivo.replace(/\.ts$/, '');
    const ganchos = [...fonte.matchAll(GANCHO)].map(([, nome, opcional]) => nome ?? opcional);
    return [simbolo, ...ganchos.map((gancho) => `${simbolo}.${gancho}`)];
  });
}

import type { Catalogo } from '../../nucleo/Catalogo';
import type { Lance } from '../../nucleo/Partida';
import type { Peca } from '../Peca';
import type { Submundo } from '../Submundo';
import { Moldes } from './Moldes';
import type { Origem } from './Origem';
import { Retratista, retratar } from './Retratista';
import type { Retrato } from './Retrato';

/** Os nomes das classes que um retrato cita e que este programa ainda não viu. */
export function classesDesconhecidas(retrato: Retrato, catalogo: Catalogo<Peca>): string[] {
  const nomes = new Set<string>();
  JSON.stringify(retrato, (_chave, valor: { classe?: unknown; campos?: unknown } | null) => {
    if (valor?.campos && typeof valor.classe === 'string') nomes.add(valor.classe);
    return valor;
  });
  return [...nomes].filter((nome) => !Moldes.de(catalogo).achar(nome));
}

/**
 * Uma classe como `Bravo` só aparece quando alguém faz `new Bravo()`. Para achar as que faltam, joga
 * os lances em um jogo de rascunho e vai tirando retratos, mesmo que hoje eles deem outro jogo.
 */
export function descobrirClasses(
  nomes: readonly string[],
  rascunho: Submundo,
  origem: Origem,
  lances: readonly Lance[],
): void {
  const moldes = Moldes.de(rascunho.fabrica.catalogo);
  const retratista = new Retratista(rascunho);
  for (const lance of lances) {
    retratista.retratar((indice) => indice === rascunho.sala.numero - 1);
    if (nomes.every((nome) => moldes.achar(nome)) || rascunho.situacao !== 'jogando') break;
    origem.repetir(rascunho, [{ ...lance, turno: rascunho.turno }]);
  }
  retratar(rascunho);
}

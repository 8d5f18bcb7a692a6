import { Catalogo } from '../../nucleo/Catalogo';
import type { Submundo } from '../Submundo';

/** Um segundo jogo, igual ao primeiro e sem nenhum fio que os ligue: nele se pode errar à vontade. */
export function copiarJogo(jogo: Submundo): Submundo {
  return copiar(jogo, new Map()) as Submundo;
}

/** `copias` garante que dois campos que apontavam para o mesmo objeto continuem assim. */
function copiar(valor: unknown, copias: Map<unknown, unknown>): unknown {
  if (typeof valor !== 'object' || valor === null || valor instanceof Catalogo) return valor;
  const pronta = copias.get(valor);
  if (pronta) return pronta;
  const lembrar = <T>(copia: T): T => {
    copias.set(valor, copia);
    return copia;
  };

  if (Array.isArray(valor)) {
    const lista = lembrar<unknown[]>([]);
    for (const item of valor) lista.push(copiar(item, copias));
    return lista;
  }
  if (valor instanceof Set) return lembrar(new Set(copiar([...valor], copias) as unknown[]));
  if (valor instanceof Map)
    return lembrar(new Map(copiar([...valor], copias) as [unknown, unknown][]));

  const molde = Object.getPrototypeOf(valor) as object | null;
  const copia = lembrar<Record<string, unknown>>(
    molde === Object.prototype ? {} : Object.create(molde),
  );
  for (const campo of Object.keys(valor)) {
    const conteudo = (valor as Record<string, unknown>)[campo];
    // Uma posição nunca muda por dentro: é trocada por outra. Pode ser a mesma nos dois jogos.
    copia[campo] = campo === 'posicao' ? conteudo : copiar(conteudo, copias);
  }
  return copia;
}

// A diferença entre dois estados de um dado que nunca é alterado. O dado e a diferença cabem em JSON.

/** Um valor novo inteiro, ou o que mudou em cada campo dele. Sem `valor`, o campo saiu. */
export type Remendo =
  | { readonly valor?: unknown }
  | { readonly campos: readonly (readonly [string, Remendo])[] };

/** Estes campos dizem de onde veio todo o resto: misturados com os de outra aba, eles mentiriam. */
const INTEIROS = ['visitas', 'versao'];

/** O que leva de `antes` a `depois`. É barato: o que os dois dividem nem é percorrido. */
export function medirRemendo(antes: unknown, depois: unknown): Remendo {
  const [velhos, novos] = [camposDe(antes), camposDe(depois)];
  if (!velhos || !novos) return { valor: depois };
  const campos = [...new Set([...velhos.keys(), ...novos.keys()])]
    .filter((nome) => velhos.get(nome) !== novos.get(nome))
    .map((nome) => {
      const velho = INTEIROS.includes(nome) ? undefined : velhos.get(nome);
      return [nome, medirRemendo(velho, novos.get(nome))] as const;
    });
  return { campos };
}

/** O dado com o remendo aplicado. O original fica como estava. */
export function remendar(dado: unknown, remendo: Remendo): unknown {
  if (!('campos' in remendo)) return remendo.valor;
  const campos = new Map(camposDe(dado));
  for (const [nome, doCampo] of remendo.campos) {
    const novo = remendar(campos.get(nome), doCampo);
    if (novo === undefined) campos.delete(nome);
    else campos.set(nome, novo);
  }
  return Object.fromEntries(campos);
}

function camposDe(dado: unknown): Map<string, unknown> | undefined {
  const temCampos = typeof dado === 'object' && dado !== null && !Array.isArray(dado);
  return temCampos ? new Map(Object.entries(dado)) : undefined;
}

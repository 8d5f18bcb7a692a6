import * as v from 'valibot';

const Caminhos = v.optional(v.array(v.string()), []);
const Nome = v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/));
const Esquema = v.strictObject({
  resumo: v.string(),
  comecaNoJogo: v.optional(v.boolean(), false),
  terminaNoJogo: v.optional(v.boolean(), false),
  jogo: v.optional(Nome),
  fornecidos: v.optional(v.strictObject({ reais: Caminhos, apagar: Caminhos }), {}),
  prontos: v.optional(v.record(Nome, v.array(v.string())), {}),
  enganos: v.optional(
    v.array(
      v.strictObject({ nome: Nome, arquivo: v.string(), certo: v.string(), errado: v.string() }),
    ),
    [],
  ),
});

/** O conteúdo de um `capitulo.json`. */
export type Ficha = v.InferOutput<typeof Esquema>;

/** Lê um `capitulo.json`, ou lança um erro que diz o campo. */
export function lerFicha(texto: string): Ficha {
  const leitura = v.safeParse(v.pipe(v.string(), v.parseJson(), Esquema), texto);
  if (leitura.success) return leitura.output;
  const [problema] = leitura.issues;
  const campo = v.getDotPath(problema);
  const causa = campo ? `o campo "${campo}" falta, sobra ou está errado` : 'não é um JSON válido';
  throw new Error(`capitulo.json: ${causa} (${problema.message}).`);
}

/** O texto de um `capitulo.json`, sem os campos vazios. */
export function escreverFicha(ficha: Ficha): string {
  const vazio = (valor: unknown): boolean =>
    valor === false || (typeof valor === 'object' && !!valor && Object.values(valor).every(vazio));
  return `${JSON.stringify(ficha, (chave, valor) => (chave && vazio(valor) ? undefined : valor), 2)}\n`;
}

/** Os caminhos do jogo publicado que um capítulo entrega prontos, no início ou em algum passo. */
export function reaisDe({ fornecidos, prontos }: Ficha): string[] {
  return [...fornecidos.reais, ...Object.values(prontos).flat()];
}

/** Diz se o caminho é o do arquivo ou, terminado em `/`, o de uma pasta que o contém. */
export function cobre(caminho: string, arquivo: string): boolean {
  return caminho.endsWith('/') ? arquivo.startsWith(caminho) : arquivo === caminho;
}

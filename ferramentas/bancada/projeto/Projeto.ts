/** Um projeto inteiro: de cada caminho, como `model/Heroi.ts`, para o seu conteúdo. */
export type Projeto = ReadonlyMap<string, string>;

/** O que acontece a cada arquivo: ganha este conteúdo ou, com `undefined`, é apagado. */
export type Mudancas = ReadonlyMap<string, string | undefined>;

/** O projeto que resulta de uma ou mais mudanças. */
export function mudar(projeto: Projeto, ...mudancas: Mudancas[]): Projeto {
  const novo = new Map(projeto);
  for (const [arquivo, conteudo] of mudancas.flatMap((mudanca) => [...mudanca])) {
    if (conteudo === undefined) novo.delete(arquivo);
    else novo.set(arquivo, conteudo);
  }
  return novo;
}

/** As mudanças que levam de um projeto a outro. */
export function diferenca(antes: Projeto, depois: Projeto): Mudancas {
  const apagados = [...antes.keys()].filter((arquivo) => !depois.has(arquivo));
  return new Map<string, string | undefined>([
    ...apagados.map((arquivo) => [arquivo, undefined] as const),
    ...[...depois].filter(([arquivo, conteudo]) => antes.get(arquivo) !== conteudo),
  ]);
}

/** Diz se dois projetos têm os mesmos arquivos. */
export function mesmoProjeto(um: Projeto, outro: Projeto): boolean {
  return diferenca(um, outro).size === 0;
}

/** Um resumo curto do projeto (FNV-1a), que não depende da ordem dos arquivos. */
export function impressao(projeto: Projeto): string {
  let soma = 0;
  for (const par of projeto) {
    let resumo = 0x811c9dc5;
    for (const texto of par) {
      for (let i = 0; i < texto.length; i++)
        resumo = Math.imul(resumo ^ texto.charCodeAt(i), 0x01000193);
    }
    soma += resumo >>> 0;
  }
  return soma.toString(36);
}

/** Quebra as linhas compridas entre as palavras. As continuações vêm um pouco recuadas. */
export function quebrarLinhas(texto: string, largura = Infinity, recuo = '  '): string {
  const quebrar = (linha: string): string => {
    if (linha.length <= largura) return linha;
    const corte = linha.lastIndexOf(' ', largura);
    if (corte <= recuo.length) return linha;
    return `${linha.slice(0, corte).trimEnd()}\n${quebrar(recuo + linha.slice(corte + 1))}`;
  };
  return texto.split('\n').map(quebrar).join('\n');
}

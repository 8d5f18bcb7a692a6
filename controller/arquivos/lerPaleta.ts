import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';

/** As cores dos sprites: de cada letra para o seu código, como `#15111e`. */
export type Paleta = ReadonlyMap<string, string>;

/**
 * Lê uma paleta com uma cor por linha, como `K #15111e contorno`.
 *
 * @param texto - O conteúdo do arquivo.
 * @param arquivo - O nome do arquivo, para as mensagens de erro.
 * @throws ErroDeArquivo com todos os problemas encontrados.
 */
export function lerPaleta(texto: string, arquivo: string): Paleta {
  const paleta = new Map<string, string>();
  const problemas: Problema[] = [];
  // O Bloco de Notas pode gravar uma marca invisível (BOM) no começo do arquivo.
  const linhas = texto.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);

  for (const [indice, conteudo] of linhas.entries()) {
    // As aspas, as vírgulas e os pontos e vírgulas são de quem salvou o arquivo em uma planilha.
    const [letra = '', cor = ''] = conteudo.match(/[^\s",;]+/g) ?? [];
    const ehTitulo = paleta.size === 0 && letra.length > 1 && !conteudo.includes('#');
    if (letra === '' || letra.startsWith('#') || ehTitulo) continue;

    const linha = indice + 1;
    const coluna = conteudo.indexOf(letra) + 1;
    if (!/^[A-Za-z0-9]$/.test(letra)) {
      const mensagem = `"${letra}" não serve para uma cor; use uma só letra sem acento ou um algarismo.`;
      problemas.push({ linha, coluna, mensagem });
    } else if (paleta.has(letra)) {
      const mensagem = `"${letra}" já é a cor ${paleta.get(letra)}; escolha outra letra.`;
      problemas.push({ linha, coluna, mensagem });
    } else if (!/^#[0-9a-f]{6}$/i.test(cor)) {
      const mensagem = `a cor "${letra}" precisa de um código com # e seis dígitos hexadecimais, como #ffc94a.`;
      problemas.push({ linha, coluna: conteudo.indexOf(cor, coluna) + 1, mensagem });
    } else {
      paleta.set(letra, cor.toLowerCase());
    }
  }

  if (paleta.size === 0 && problemas.length === 0) {
    const mensagem = 'a paleta está vazia; escreva uma cor por linha, como "K #15111e contorno".';
    problemas.push({ linha: 1, coluna: 1, mensagem });
  }
  if (problemas.length > 0) throw new ErroDeArquivo(arquivo, problemas.slice(0, 20));
  return paleta;
}

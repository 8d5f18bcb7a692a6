import { realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ficaDentro } from './conferirSite';

/** Um arquivo do site, como está no disco agora. */
export interface Arquivo {
  /** Onde ele está de verdade, sem atalhos. */
  readonly caminho: string;
  /** Em bytes. */
  readonly tamanho: number;
  /** Muda sempre que o arquivo é regravado. */
  readonly versao: string;
  /** O endereço era o de uma pasta, e este é o `index.html` dela. */
  readonly ehIndice: boolean;
}

/**
 * Um nome que começa com ponto é oculto, ou é o `..`. No Windows, `\` também separa pastas, e `:`
 * aponta para outro disco.
 */
const PROIBIDO = /(^|\/)\.|[\\:]/;

/** O arquivo de um endereço, desde que, seguidos todos os atalhos, ele fique dentro do site. */
export function localizar(site: string, endereco: string): Arquivo | undefined {
  try {
    const nome = decodeURIComponent(endereco);
    if (PROIBIDO.test(nome)) return undefined;
    const pedido = join(site, nome);
    const ehIndice = statSync(pedido).isDirectory();
    const caminho = realpathSync(ehIndice ? join(pedido, 'index.html') : pedido);
    const dados = statSync(caminho);
    if (!dados.isFile() || !ficaDentro(caminho, site)) return undefined;
    return { caminho, tamanho: dados.size, versao: `${dados.size}-${dados.mtimeMs}`, ehIndice };
  } catch {
    // Um "%" mal escrito, um nome impossível e um arquivo que não existe dão na mesma.
    return undefined;
  }
}

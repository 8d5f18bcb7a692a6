import { Revisao } from '../arquivos/Revisao';
import type { Formato } from './Formato';

/** Um mapa que vem com o jogo. Ainda não foi lido: um engano nele só atrapalha quem for jogá-lo. */
export interface MapaPronto<Mapa> {
  /** O nome do arquivo, sem a pasta nem a terminação: `1-casa-velha`. */
  readonly base: string;
  /** O mesmo, para a tela: `Casa velha`. */
  readonly nome: string;
  /** Lê o mapa, ou lança `ErroDeArquivo`. */
  abrir(): Mapa;
}

/**
 * Os mapas de uma pasta de `data/`, na ordem dos números com que os nomes começam.
 *
 * @param arquivos - O texto de cada arquivo, pelo caminho.
 * @param formato - Quem sabe lê-los.
 */
export function mapasProntos<Mapa>(
  arquivos: Readonly<Record<string, string>>,
  formato: Formato<Mapa>,
): MapaPronto<Mapa>[] {
  return Object.entries(arquivos)
    .sort(([a], [b]) => (emOrdem(a) < emOrdem(b) ? -1 : 1))
    .map(([caminho, texto]) => {
      const base = caminho.replace(/^.*\/|\.\w+$/g, '');
      const palavras = base.replace(/^\d+-/, '').replaceAll('-', ' ');
      const abrir = (): Mapa => {
        const revisao = new Revisao(caminho.replace(/^[./]+/, ''));
        const mapa = formato.ler(texto, revisao);
        revisao.concluir();
        return mapa;
      };
      return { base, nome: palavras.charAt(0).toUpperCase() + palavras.slice(1), abrir };
    });
}

/** Com zeros à esquerda, 10 vem depois de 9. O `localeCompare` faria isso, mas demora a acordar. */
function emOrdem(caminho: string): string {
  return caminho
    .normalize('NFD')
    .toLowerCase()
    .replace(/\d+/g, (numero) => numero.padStart(9, '0'));
}

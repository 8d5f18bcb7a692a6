import { pareceAventura } from '../../controller/arquivos/aventura/pareceAventura';
import { decodificar } from '../../controller/arquivos/decodificarTexto';
import type { Formato } from '../../controller/fliperama/Formato';
import { reconhecerArquivo } from '../../controller/fliperama/reconhecerArquivo';
import { JOGOS, wumboss } from './jogos';

/**
 * Se um arquivo é nosso, mas não do tipo que se tentou ler, diz o que ele é e como se abre.
 * @param tentado - O formato que o recusou, ou `jogoSalvo`.
 */
export function apontarArquivo(
  arquivo: string,
  bytes: Uint8Array,
  tentado: Formato | 'jogoSalvo',
): string | undefined {
  const achado = reconhecerArquivo(arquivo, bytes, JOGOS);
  if (!achado || achado.tipo === tentado) return undefined;
  const { tipo, dono, oQueE, onde } = achado;
  const use = (opcoes: string): string => `${oQueE} Use: wumboss jogar ${opcoes} "${arquivo}"`;
  if (tipo === 'jogoSalvo') return use('--carregar');
  if (!dono) return `${oQueE} Ele se abre no site, com "wumboss servir". ${onde}`;

  const aventura = dono === wumboss && pareceAventura(decodificar(bytes), arquivo);
  const lidoComo = tentado === 'jogoSalvo' ? undefined : tentado.nome;
  if (lidoComo === dono.formato.nome || (aventura && lidoComo === 'aventura')) return undefined;
  if (dono === wumboss) return use(aventura ? '--aventura' : '--mapa');
  return use(`${dono.id} --mapa`);
}

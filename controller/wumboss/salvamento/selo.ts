import { ehObjetoSimples, textoCanonico } from '../../../model/wumboss/retratos/valores';

/**
 * Acrescenta aos dados um selo: uma soma de conferência que muda se qualquer valor mudar. Ele
 * denuncia o estrago que nenhuma outra conferência veria, como um algarismo trocado. Não é segredo.
 */
export function selar<T extends object>(dados: T): T & { selo: string } {
  return { ...dados, selo: somar(textoCanonico({ ...dados, selo: undefined })) };
}

/** Diz se os dados continuam como eram ao ser selados. Espaços e a ordem das chaves não contam. */
export function seloConfere(dados: unknown): boolean {
  if (!ehObjetoSimples(dados)) return false;
  const { selo, ...resto } = dados;
  // A versão 1 somava o JSON com as chaves na ordem em que foram escritas.
  return selo === somar(textoCanonico(resto)) || selo === somar(JSON.stringify(resto));
}

/** O algoritmo FNV-1a, de 32 bits. */
export function somar(texto: string): string {
  let soma = 0x811c9dc5;
  for (let i = 0; i < texto.length; i++) soma = Math.imul(soma ^ texto.charCodeAt(i), 0x01000193);
  return (soma >>> 0).toString(16).padStart(8, '0');
}

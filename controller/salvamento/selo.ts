import { ehObjetoSimples } from '../../model/wumboss/retratos/valores';

/**
 * Acrescenta aos dados um selo: uma soma de conferência que muda se qualquer valor mudar. Ele
 * denuncia o estrago que nenhuma outra conferência veria, como um algarismo trocado. Não é segredo.
 */
export function selar<T extends object>(dados: T): T & { selo: string } {
  return { ...dados, selo: calcularSelo(dados) };
}

/** Diz se os dados continuam como eram ao ser selados. Espaços e quebras de linha não contam. */
export function seloConfere(dados: unknown): boolean {
  return ehObjetoSimples(dados) && dados.selo === calcularSelo(dados);
}

/** O algoritmo FNV-1a, de 32 bits, sobre o JSON dos dados sem o selo. */
function calcularSelo(dados: object): string {
  const texto = JSON.stringify({ ...dados, selo: undefined });
  let soma = 0x811c9dc5;
  for (let i = 0; i < texto.length; i++) soma = Math.imul(soma ^ texto.charCodeAt(i), 0x01000193);
  return (soma >>> 0).toString(16).padStart(8, '0');
}

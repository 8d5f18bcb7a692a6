import type { NetworkInterfaceInfo } from 'node:os';

/**
 * O que dizer quando o site entra no ar.
 *
 * @param porta - A porta em que ele atende.
 * @param placas - As placas de rede do computador, se o site foi aberto para a turma.
 */
export function anunciarEnderecos(porta: number, placas?: readonly NetworkInterfaceInfo[]): string {
  const linhas = [
    `O Submundo de Wumboss está no ar. Abra no navegador: http://127.0.0.1:${porta}/`,
  ];
  if (placas) {
    const enderecos = placas
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => `Para a turma, escreva no quadro: http://${address}:${porta}/`);
    linhas.push(...enderecos);
    if (enderecos.length === 0) linhas.push('Este computador não está em nenhuma rede.');
    if (enderecos.length > 1) linhas.push('Há mais de uma rede: teste em um computador da turma.');
  }
  return [...linhas, 'Para encerrar, tecle Ctrl+C.'].join('\n');
}

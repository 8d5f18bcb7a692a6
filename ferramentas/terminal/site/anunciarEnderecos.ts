import type { NetworkInterfaceInfo } from 'node:os';

/** As placas de rede de um computador, pelo nome. */
export type Placas = NodeJS.Dict<readonly NetworkInterfaceInfo[]>;

/** As redes que o Docker, o WSL e as máquinas virtuais criam só existem dentro do computador. */
const VIRTUAL = /^(docker|br-|veth|virbr|vboxnet|vmnet|vmware|virtualbox)/i;

/**
 * O que dizer quando o site entra no ar.
 *
 * @param porta - A porta em que ele atende.
 * @param placas - As placas de rede do computador, se o site foi aberto para a turma.
 */
export function anunciarEnderecos(porta: number, placas?: Placas): string {
  const linhas = [
    `O Submundo de Wumboss está no ar. Abra no navegador: http://127.0.0.1:${porta}/`,
  ];
  if (placas) {
    const enderecos = enderecosDaTurma(placas).map(
      (endereco) => `Para a turma, escreva no quadro: http://${endereco}:${porta}/`,
    );
    linhas.push(...enderecos);
    if (enderecos.length === 0) linhas.push('Este computador não está em nenhuma rede.');
    if (enderecos.length > 1) linhas.push('Há mais de uma rede: teste em um computador da turma.');
  }
  return [...linhas, 'Para encerrar, tecle Ctrl+C.'].join('\n');
}

/** Os endereços que a turma tem mais chance de alcançar. */
function enderecosDaTurma(placas: Placas): string[] {
  const todos = Object.entries(placas).flatMap(([nome, enderecos = []]) =>
    enderecos
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        duvidoso: VIRTUAL.test(nome) || address.startsWith('169.254.'),
      })),
  );
  const bons = todos.filter(({ duvidoso }) => !duvidoso);
  return (bons.length > 0 ? bons : todos).map(({ address }) => address);
}

import { Entidade } from '../../../model/nucleo/Entidade';

const MAIOR_TEXTO = 60;

/** Os dados de um evento, em uma linha: `alvo: Goblin, dano: 2`. */
export function resumirDados(dados: unknown): string {
  return Object.entries(Object(dados))
    .map(([nome, valor]) => `${nome}: ${resumir(valor)}`)
    .join(', ');
}

function resumir(valor: unknown): string {
  if (typeof valor === 'string') {
    return `"${valor.length > MAIOR_TEXTO ? `${valor.slice(0, MAIOR_TEXTO)}…` : valor}"`;
  }
  if (typeof valor !== 'object' || valor === null) return String(valor);
  if (Array.isArray(valor)) return `lista de ${valor.length}`;
  const ehPosicao = !(valor instanceof Entidade) && 'x' in valor && 'y' in valor;
  return ehPosicao ? `(${valor.x}, ${valor.y})` : (valor.constructor?.name ?? 'objeto');
}

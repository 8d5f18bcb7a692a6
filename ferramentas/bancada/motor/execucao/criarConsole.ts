import type { Registro } from '../Motor';
import { mostrar } from './mostrar';

const DE_UMA_VEZ = 200;
const POR_SEGUNDO = 5;
const MAIOR_TEXTO = 4000;
const ENXURRADA = `São mensagens demais! Daqui em diante, aparecem no máximo ${POR_SEGUNDO} por segundo.`;

type Escritor = (...valores: unknown[]) => void;
type Metodo = 'log' | 'info' | 'debug' | 'dir' | 'table' | 'warn' | 'error';

/** Os métodos de um `console` que entrega texto legível, e que não se deixa inundar. */
export function criarConsole(
  entregar: (registro: Registro) => void,
  agora = Date.now,
): Record<Metodo, Escritor> {
  let saldo = DE_UMA_VEZ;
  let ultimaVez = agora();
  let avisou = false;

  const escritor =
    (nivel: Registro['nivel']): Escritor =>
    (...valores) => {
      const instante = agora();
      saldo = Math.min(DE_UMA_VEZ, saldo + ((instante - ultimaVez) / 1000) * POR_SEGUNDO);
      ultimaVez = instante;
      if (saldo >= 1) {
        saldo--;
        const texto = juntar(valores);
        const resto = texto.length > MAIOR_TEXTO ? '…' : '';
        entregar({ nivel, texto: texto.slice(0, MAIOR_TEXTO) + resto });
      } else if (!avisou) {
        avisou = true;
        entregar({ nivel: 'aviso', texto: ENXURRADA });
      }
    };
  const log = escritor('log');
  const [warn, error] = [escritor('aviso'), escritor('erro')];
  return { log, info: log, debug: log, dir: log, table: log, warn, error };
}

function juntar([primeiro, ...outros]: unknown[]): string {
  const escrever = (valor: unknown): string => (typeof valor === 'string' ? valor : mostrar(valor));
  // Em console.log('%d de vida', 3), cada marca consome um valor. O de %c é só um estilo.
  const comeco = escrever(primeiro).replace(/%[sdifoOc]/g, (marca) => {
    if (outros.length === 0) return marca;
    const valor = outros.shift();
    return marca === '%c' ? '' : escrever(valor);
  });
  return [comeco, ...outros.map(escrever)].join(' ');
}

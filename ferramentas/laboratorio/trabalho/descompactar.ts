import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import {
  escreverTamanho,
  MAIOR_ARQUIVO,
  MAXIMO_DE_ARQUIVOS,
} from '../../../controller/arquivos/limites';

const LIMITE = MAIOR_ARQUIVO.laboratorio;
/** Quantos bytes do zip são abertos de cada vez. Cada um pode virar mil. */
const GOLE = 4096;
/** Quantos bytes um arquivo ocupa no índice, fora o nome. */
const MENOR_ITEM = 46;

/**
 * Os arquivos de um zip que interessam, pelo nome que têm lá dentro.
 * @throws Error com a mensagem para a pessoa.
 */
export function descompactar(
  nome: string,
  zip: Uint8Array,
  interessa: (dentro: string) => boolean,
): Map<string, Uint8Array> {
  const grande = new Error(
    `${nome} passa de ${escreverTamanho(LIMITE)}, fechado ou aberto, ou de ${MAXIMO_DE_ARQUIVOS} arquivos. Compacte só as pastas model e data.`,
  );
  if (zip.length > LIMITE) throw grande;
  try {
    const nomes = listar(zip).filter(interessa);
    if (nomes.length > MAXIMO_DE_ARQUIVOS) throw grande;
    const pedacos = abrirAosPoucos(zip, new Set(nomes), grande);
    return new Map(nomes.map((dentro) => [dentro, emendar(pedacos.get(dentro))]));
  } catch (erro) {
    if (erro === grande) throw erro;
    throw new Error(`${nome} não é um zip, ou veio pela metade. Baixe-o de novo.`, { cause: erro });
  }
}

/** Lê só o índice, que fica no fim: é assim que se sabe que o zip veio inteiro. */
function listar(zip: Uint8Array): string[] {
  const nomes: string[] = [];
  const anotar = ({ name }: { name: string }): boolean => {
    if (nomes.push(name) * MENOR_ITEM > zip.length) throw new Error('O índice não cabe no zip.');
    return false;
  };
  unzipSync(zip, { filter: anotar });
  return nomes;
}

/** O tamanho que um zip declara pode ser mentira. Aqui se conta o que sai dele de verdade. */
function abrirAosPoucos(
  zip: Uint8Array,
  nomes: ReadonlySet<string>,
  grande: Error,
): Map<string, Uint8Array[]> {
  const inteiros = new Map<string, Uint8Array[]>();
  let total = 0;
  const leitor = new Unzip((arquivo) => {
    if (!nomes.has(arquivo.name)) return;
    const pedacos: Uint8Array[] = [];
    arquivo.ondata = (erro, pedaco, ultimo) => {
      if (erro) throw erro;
      total += pedaco.length;
      if (total > LIMITE) throw grande;
      pedacos.push(pedaco);
      if (ultimo) inteiros.set(arquivo.name, pedacos);
    };
    arquivo.start();
  });
  leitor.register(UnzipInflate);
  for (let i = 0; i < zip.length; i += GOLE) {
    leitor.push(zip.subarray(i, i + GOLE), i + GOLE >= zip.length);
  }
  return inteiros;
}

function emendar(pedacos: readonly Uint8Array[] | undefined): Uint8Array {
  if (!pedacos) throw new Error('O índice cita um arquivo que não está no zip.');
  const bytes = new Uint8Array(pedacos.reduce((soma, { length }) => soma + length, 0));
  let cheio = 0;
  for (const pedaco of pedacos) {
    bytes.set(pedaco, cheio);
    cheio += pedaco.length;
  }
  return bytes;
}

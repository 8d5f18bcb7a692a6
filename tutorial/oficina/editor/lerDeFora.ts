import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { lerBytes } from '../../../src/navegador/arquivos';
import type { Projeto } from '../motor/Motor';
import { nomeDoArquivo, pastaDoArquivo } from './Pasta';

/** Sobra para qualquer sala ou classe, e não enche o armazenamento do navegador. */
const LIMITE_EM_KB = 200;

/**
 * O texto de um arquivo do computador, com as quebras de linha que o editor usa.
 * @throws Error, com a mensagem para a pessoa, se ele não é texto ou é grande demais.
 */
export async function lerDeFora(arquivo: File): Promise<string> {
  const limite = LIMITE_EM_KB * 1000;
  const conselho = 'Traga um arquivo de código, um sprite ou uma sala salva como CSV.';
  const texto = decodificarTexto(await lerBytes(arquivo, limite), arquivo.name, conselho);
  if (arquivo.size > limite) {
    throw new Error(`${arquivo.name} passa de ${LIMITE_EM_KB} kB. ${conselho}`);
  }
  return texto.replace(/\r\n?/g, '\n');
}

/** O lugar de um arquivo que chega: o do xará que o projeto já tem, ou a pasta do vizinho. */
export function sugerirLugar(nome: string, vizinho: string, projeto: Projeto): string {
  // O segundo download de "sala.csv" se chama "sala (1).csv".
  const original = nome.replace(/ ?\(\d+\)(?=\.\w+$)/, '');
  const xara = [vizinho, ...projeto.keys()].find((outro) => nomeDoArquivo(outro) === original);
  return xara ?? pastaDoArquivo(vizinho) + original;
}

import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { lerBytes } from '../../../controller/arquivos/lerBytes';
import type { Projeto } from '../projeto/Projeto';
import { nomeDoArquivo, pastaDoArquivo } from '../projeto/caminhos';
import { apontarLugar } from '../../../controller/fliperama/reconhecerArquivo';

const CONSELHO =
  'Traga um arquivo de código, um sprite ou uma sala. Em uma planilha, use Arquivo > Salvar como e escolha o tipo CSV.';

/**
 * O texto de um arquivo do computador, com as quebras de linha que o editor usa.
 * @throws Error, com a mensagem para a pessoa, se ele não é texto ou é grande demais.
 */
export async function lerDeFora(arquivo: File): Promise<string> {
  const limite = MAIOR_ARQUIVO.oficina;
  const bytes = await lerBytes(arquivo, limite);
  const outroLugar = apontarLugar(arquivo.name, bytes, ['mapa', 'sprite']);
  if (outroLugar) throw new Error(outroLugar);
  const texto = decodificarTexto(bytes, arquivo.name, CONSELHO, limite);
  return texto.replace(/\r\n?/g, '\n');
}

/** O lugar de um arquivo que chega: o do xará que o projeto já tem, ou a pasta do vizinho. */
export function sugerirLugar(nome: string, vizinho: string, projeto: Projeto): string {
  // O segundo download de "sala.csv" se chama "sala (1).csv".
  const original = nome.replace(/ ?\(\d+\)(?=\.\w+$)/, '');
  const xara = [vizinho, ...projeto.keys()].find((outro) => nomeDoArquivo(outro) === original);
  return xara ?? pastaDoArquivo(vizinho) + original;
}

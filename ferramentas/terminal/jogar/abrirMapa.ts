import { nomeDoMapa } from '../../../controller/arquivos/nomeDoMapa';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { Revisao } from '../../../controller/arquivos/Revisao';
import { lerMapa, type Formato } from '../../../controller/fliperama/Formato';
import { descreverProblema, ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import { lerBytes } from '../disco';
import { escrever, type Terminal } from '../../../src/cli/Terminal';
import { apontarArquivo } from '../apontarArquivo';
import { ErroDoSistema } from '../ErroDoSistema';

/** Lê o arquivo de `--mapa`. Os avisos aparecem mesmo que haja erros. */
export function abrirMapa<Mapa>(
  formato: Formato<Mapa>,
  arquivo: string,
  { erros }: Terminal,
): { mapa: Mapa; nome: string } {
  const revisao = new Revisao(arquivo);
  const bytes = lerBytes(arquivo, MAIOR_ARQUIVO.mapa);
  let outroLugar: string | undefined;
  try {
    return { mapa: lerMapa(formato, bytes, revisao), nome: nomeDoMapa(revisao) };
  } catch (erro) {
    if (erro instanceof ErroDeArquivo) outroLugar = apontarArquivo(arquivo, bytes, formato);
    throw outroLugar ? new ErroDoSistema(outroLugar) : erro;
  } finally {
    for (const aviso of outroLugar ? [] : revisao.avisos)
      escrever(erros, `Aviso: ${descreverProblema(arquivo, aviso)}`);
  }
}

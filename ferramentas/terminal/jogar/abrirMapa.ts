import { nomeDoMapa } from '../../../controller/arquivos/nomeDoMapa';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { Revisao } from '../../../controller/arquivos/Revisao';
import { lerMapa, type Formato } from '../../../controller/fliperama/Formato';
import { descreverProblema } from '../../../model/nucleo/erros/ErroDeArquivo';
import { lerBytes } from '../disco';
import { escrever, type Terminal } from '../../../src/cli/Terminal';

/** Lê o arquivo de `--mapa`. Os avisos aparecem mesmo que haja erros. */
export function abrirMapa<Mapa>(
  formato: Formato<Mapa>,
  arquivo: string,
  { erros }: Terminal,
): { mapa: Mapa; nome: string } {
  const revisao = new Revisao(arquivo);
  try {
    const mapa = lerMapa(formato, lerBytes(arquivo, MAIOR_ARQUIVO.mapa), revisao);
    return { mapa, nome: nomeDoMapa(revisao) };
  } finally {
    for (const aviso of revisao.avisos)
      escrever(erros, `Aviso: ${descreverProblema(arquivo, aviso)}`);
  }
}

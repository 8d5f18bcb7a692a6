import { ARQUIVO_DOS_CAPITULOS, desempacotar } from '../../capitulos/pacoteDeCapitulos';
import { abrirArmario } from '../../progresso/armario/abrirArmario';
import type { Armario } from '../../progresso/armario/Armario';
import { carregarScript } from '../../bancada/projeto/textoEmScript';
import { Trabalho } from './Trabalho';

/**
 * Carrega os capítulos, e o trabalho que a pessoa desta aba tem em um deles.
 * @param pasta - O endereço da pasta `tutorial/`, terminado em barra.
 * @throws Error se os capítulos não carregam. Um armazenamento que falha só gera um aviso.
 */
export async function abrirProgresso(
  pasta: string,
  numero: number,
): Promise<{ armario: Armario; trabalho: Trabalho }> {
  const [pacote, armario] = await Promise.all([
    carregarScript(pasta + ARQUIVO_DOS_CAPITULOS),
    abrirArmario(pasta),
  ]);
  const tutorial = desempacotar(pacote);
  const capitulo = tutorial.capitulos.find((um) => um.numero === numero);
  if (!capitulo) throw new Error(`O capítulo ${numero} não tem código.`);
  return { armario, trabalho: new Trabalho(capitulo, tutorial, armario) };
}

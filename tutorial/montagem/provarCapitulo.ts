import { lerCapitulos, lerJogo } from './lerCapitulos';
import { provarTamanhos, provarTipos, provarVerificacoes } from './provasDoCodigo';
import { provarAoPeDaLetra, provarFimNoJogo } from './provasDoTexto';
import type { VerificadorDeTipos } from './VerificadorDeTipos';

/** As falhas de um capítulo só, cujos blocos já estão em dia, nas provas que dispensam navegador. */
export async function provarCapitulo(numero: number, tipos: VerificadorDeTipos): Promise<string[]> {
  const jogo = lerJogo();
  const ateAqui = lerCapitulos().filter((capitulo) => capitulo.numero <= numero);
  const este = ateAqui.slice(-1);
  return [
    ...provarAoPeDaLetra(este[0]?.comecaNoJogo ? este : ateAqui, jogo),
    ...provarFimNoJogo(este, jogo),
    ...provarTamanhos(este),
    ...provarTipos(este, tipos),
    ...(await provarVerificacoes(este)),
  ];
}

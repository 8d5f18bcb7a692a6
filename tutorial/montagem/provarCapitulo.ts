import { lerCapitulos, lerJogo } from './lerCapitulos';
import { provarTamanhos, provarTipos, provarVerificacoes } from './provasDoCodigo';
import { provarAoPeDaLetra, provarFimNoJogo, provarOQueESoDela } from './provasDoTexto';

/** As falhas de um capítulo só, cujos blocos já estão em dia, nas provas que dispensam navegador. */
export async function provarCapitulo(numero: number): Promise<string[]> {
  const jogo = lerJogo();
  const ateAqui = lerCapitulos().filter((capitulo) => capitulo.numero <= numero);
  const este = ateAqui.slice(-1);
  return [
    ...provarAoPeDaLetra(este[0]?.comecaNoJogo ? este : ateAqui, jogo),
    ...provarFimNoJogo(este, jogo),
    ...provarOQueESoDela(ateAqui),
    ...provarTamanhos(este),
    ...(await provarTipos(este)),
    ...(await provarVerificacoes(este)),
  ];
}

import { lerCapitulos, lerJogo } from './lerCapitulos';
import { provarTamanhos, provarTipos, provarVerificacoes } from './provasDoCodigo';
import {
  provarBlocosEmDia,
  provarFimNoJogo,
  provarOQueESoDela,
  provarSemCodigoSolto,
} from './provasDoTexto';

/** As falhas de um capítulo só nas provas que dispensam navegador. */
export async function provarCapitulo(numero: number): Promise<string[]> {
  const jogo = lerJogo();
  const ateAqui = lerCapitulos().filter((capitulo) => capitulo.numero <= numero);
  const este = ateAqui.slice(-1);
  return [
    ...provarBlocosEmDia(este),
    ...provarSemCodigoSolto(este),
    ...provarFimNoJogo(este, jogo),
    ...provarOQueESoDela(ateAqui),
    ...provarTamanhos(este),
    ...(await provarTipos(este)),
    ...(await provarVerificacoes(este)),
  ];
}

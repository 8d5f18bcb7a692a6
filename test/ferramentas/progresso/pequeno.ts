import { criarPasso, type CapituloSemTexto } from '../../../ferramentas/capitulos/Capitulo';
import type { Tutorial } from '../../../ferramentas/capitulos/pacoteDeCapitulos';

type Arquivos = Record<string, string>;
const mapa = (arquivos: Arquivos) => new Map(Object.entries(arquivos));

/** Um capítulo de um passo só. */
export function capitulo(
  numero: number,
  inicio: Arquivos,
  mudancas: Arquivos,
  extra: Partial<CapituloSemTexto> = {},
): CapituloSemTexto {
  const prontos = mapa(numero === 2 ? { 'view/pronto.ts': 'pronto' } : {});
  const passo = criarPasso('1-unico', mapa(inicio), mapa(mudancas), prontos);
  return {
    ...{ nome: `${numero}`, numero, titulo: '', comecaNoJogo: false, terminaNoJogo: false },
    ...{ fornecidos: mapa({}), inicio: passo.antes, passos: [passo], fim: passo.depois },
    solucao: criarPasso('solucao', passo.depois, mapa({}), mapa({})),
    verificacoes: mapa({}),
    ...extra,
  };
}

/** Um tutorial que não muda quando os capítulos de verdade mudam. */
export const PEQUENO: Tutorial = {
  molde: mapa({}),
  capitulos: [
    capitulo(1, { 'src/a.ts': 'a0', 'src/b.ts': 'b0' }, { 'src/a.ts': 'a1' }),
    capitulo(2, { 'src/a.ts': 'a1', 'src/b.ts': 'b0' }, { 'src/b.ts': 'b2' }),
  ],
};

import { diferenca, mudar, type Mudancas, type Projeto } from '../../bancada/projeto/Projeto';
import { deQuemAprende } from '../soDela';
import { Historia, por, ultimaMudanca, type Momento } from './Historia';
import { juntarComMarcas } from './trechos';

/** O que se editou em cada momento, pelo nome dele: o passo aberto e os conflitos já resolvidos. */
export type Edicoes = ReadonlyMap<string, Mudancas>;

/** Um passo muda as mesmas linhas que a edição, e só uma pessoa sabe como elas devem ficar. */
export class Conflito extends Error {
  /**
   * @param momento - Onde foi. Os arquivos em disputa estão com as duas versões, entre marcas.
   * @param arquivos - Quais são eles.
   */
  constructor(
    readonly momento: Momento,
    readonly arquivos: readonly string[],
  ) {
    super(`O passo ${momento.nome} muda as mesmas linhas que a edição, em ${arquivos.join(', ')}.`);
  }
}

/**
 * Leva as edições aos passos seguintes, às soluções e ao jogo publicado, como um `git rebase`.
 * @throws Conflito no primeiro passo em que isso não é possível.
 */
export function levarAdiante(repositorio: Projeto, edicoes: Edicoes): Projeto {
  // Um arquivo que o capítulo entrega pronto só existe no jogo publicado: é lá que ele é editado.
  const antes = new Historia(repositorio);
  const reais = new Map<string, string | undefined>();
  const dosPassos = [...edicoes].map(([nome, mudancas]) => {
    const momento = antes.achar(nome);
    const ehReal = (arquivo: string): boolean =>
      momento.antigo.has(arquivo) && ultimaMudanca(arquivo, momento).reais.has(arquivo);
    for (const [arquivo, texto] of mudancas) {
      if (texto !== undefined && ehReal(arquivo)) reais.set(arquivo, texto);
    }
    return [nome, new Map([...mudancas].filter(([arquivo]) => !reais.has(arquivo)))] as const;
  });
  const historia = reais.size > 0 ? new Historia(mudar(repositorio, reais)) : antes;

  for (const momento of historia.momentos) rebasear(momento, new Map(dosPassos));
  const noJogo = historia.fins.flatMap(({ antigo, novo }) => [...diferenca(antigo, novo)]);
  return mudar(historia.escrever(), new Map(noJogo.filter(([um]) => !deQuemAprende(um))));
}

/** Traz a um momento o que mudou no anterior, e por cima o que se editou nele. */
export function rebasear(momento: Momento, edicoes: Edicoes): void {
  const { anterior, antigo, reais } = momento;
  const editados = edicoes.get(momento.nome) ?? new Map<string, string | undefined>();
  const brigas: string[] = [];
  for (const [arquivo, editado] of anterior ? diferenca(anterior.antigo, anterior.novo) : []) {
    const [base, doPasso] = [anterior?.antigo.get(arquivo), antigo.get(arquivo)];
    const saiDeCena = reais.has(arquivo) || (base !== undefined && doPasso === undefined);
    if (saiDeCena || editados.has(arquivo)) continue;
    if (doPasso === base || doPasso === editado) {
      por(momento, arquivo, editado);
      continue;
    }
    const { texto, brigou } = juntarComMarcas(base ?? '', editado ?? '', doPasso ?? '');
    por(momento, arquivo, texto);
    if (brigou || editado === undefined) brigas.push(arquivo);
  }
  for (const [arquivo, texto] of editados) por(momento, arquivo, texto);
  if (brigas.length > 0) throw new Conflito(momento, brigas);
}

import { emLinhas } from '../blocos';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { deQuemAprende } from '../soDela';
import { entregarOQueFalta, esquecerOQueSumiu } from './entregas';
import { Historia, por, ultimaMudanca, type Momento } from './Historia';
import { rebasear, type Edicoes } from './levarAdiante';
import { aplicarTrechos, brigam, linhaALinha, trechosEntre, type Trecho } from './trechos';

/**
 * Faz os capítulos voltarem a terminar no jogo publicado, depois que ele foi editado. Uma linha
 * trocada por outra volta ao passo que a escreveu; uma mudança maior entra no último que mexe no arquivo.
 *
 * @param repositorio - Os arquivos de texto.
 * @param edicoes - Os conflitos já resolvidos.
 * @param desde - O passo a partir do qual toda a mudança deve valer, como `12.3`.
 * @throws Conflito se a solução de um desafio muda as mesmas linhas.
 */
export function trazerDoJogo(repositorio: Projeto, edicoes: Edicoes, desde?: string): Projeto {
  const historia = new Historia(esquecerOQueSumiu(repositorio));
  const { jogo } = historia.tutorial;
  const limite = desde === undefined ? undefined : historia.achar(desde);
  for (const fim of historia.fins) {
    for (const [arquivo, texto] of fim.antigo) {
      const publicado = jogo.get(arquivo);
      if (deQuemAprende(arquivo) || publicado === texto) continue;
      // O que saiu do jogo é apagado no último passo: até ali, os capítulos podem precisar dele.
      if (publicado === undefined) por(fim, arquivo, undefined);
      else trazerArquivo(arquivo, publicado, fim, vemDe(fim, limite) ? limite : undefined);
    }
  }
  for (const momento of historia.momentos) {
    if (momento.nome.endsWith('.desafio')) rebasear(momento, edicoes);
  }
  return entregarOQueFalta(historia.escrever());
}

function trazerArquivo(arquivo: string, publicado: string, fim: Momento, limite?: Momento): void {
  const antigo = fim.antigo.get(arquivo) ?? '';
  const ultima = ultimaMudanca(arquivo, fim);
  const profundos = limite ? trechosEntre(antigo, publicado) : retoques(antigo, publicado);
  let [base, editado] = [antigo, aplicarTrechos(antigo, profundos)];
  let noUltimoPasso = true;

  for (let momento: Momento | undefined = fim; momento; momento = momento.anterior) {
    const texto = momento.antigo.get(arquivo);
    if (texto === undefined) return;
    if (texto !== base) [base, editado] = [texto, recuar(base, editado, texto)];
    por(momento, arquivo, noUltimoPasso ? publicado : editado);
    noUltimoPasso &&= momento !== ultima;
    if (momento === limite || momento.reais.has(arquivo)) return;
  }
}

/** As trocas que só corrigem o que já estava escrito: mudam o espaçamento, ou uma linha por outra. */
function retoques(antigo: string, novo: string): Trecho[] {
  const linhas = emLinhas(antigo);
  const trechos = trechosEntre(antigo, novo);
  const essencia = (texto: readonly string[]): string => texto.join('').replace(/[\s,]/g, '');
  const soEspaco = ({ inicio, fim, novas }: Trecho): boolean =>
    essencia(linhas.slice(inicio, fim)) === essencia(novas);
  const umaPorOutra = ({ inicio, fim, novas }: Trecho): boolean => novas.length === fim - inicio;
  // Ao lado de linhas novas, uma linha trocada provavelmente depende delas.
  const todos = trechos.every((trecho) => soEspaco(trecho) || umaPorOutra(trecho));
  return todos ? trechos : trechos.filter(soEspaco);
}

/** Leva a edição à versão anterior do arquivo. O que mexe em linhas que ela ainda não tem fica de fora. */
function recuar(base: string, editado: string, anterior: string): string {
  const doPasso = trechosEntre(base, anterior);
  const cabem = trechosEntre(base, editado)
    .flatMap(linhaALinha)
    .filter((trecho) => !doPasso.some((outro) => brigam(trecho, outro)));
  return aplicarTrechos(base, [...doPasso, ...cabem]);
}

function vemDe(momento: Momento | undefined, origem: Momento | undefined): boolean {
  return momento !== undefined && (momento === origem || vemDe(momento.anterior, origem));
}

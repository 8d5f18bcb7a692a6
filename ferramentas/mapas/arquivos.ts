import { pareceAventura } from '../../controller/arquivos/aventura/pareceAventura';
import { nomeDoArquivo } from '../../controller/arquivos/nomeDoMapa';
import { Revisao } from '../../controller/arquivos/Revisao';
import { textoDoMapa } from '../../controller/arquivos/textoDoMapa';
import { donosDoArquivo } from '../../controller/fliperama/donosDoArquivo';
import { formatoDaSala } from '../../controller/wumboss/formatoDaSala';
import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import { CARTUCHOS } from '../../src/fliperama/cartuchos';
import { carregarCatalogo } from '../../src/wumboss/conteudo';
import { ILEGIVEL } from './aventura/lerRoteiro';
import { conferir, examinar } from './conferir';
import type { JogoDeMapas } from './JogoDeMapas';
import { abrirAventura, arrumarNome, cabeNaCasa, conteudoDe, ehDesenho, type Mapa } from './Mapa';
import { baseDoArquivo } from './titulos';
import { apontarLugar } from '../../controller/fliperama/reconhecerArquivo';

/** Com menos símbolos conhecidos que isto, o arquivo não é um mapa com erros: é outra coisa. */
const MINIMO_DE_CONHECIDOS = 0.75;

/** Um arquivo que deu para abrir. */
export interface Importacao {
  /** O mapa, com os erros que tiver. */
  readonly mapa: Mapa;
  /** Os problemas do arquivo que sumiram ao abri-lo, como uma linha curta que foi completada. */
  readonly remendos: readonly Problema[];
}

/** O arquivo de um mapa, no formato do jogo dele. */
export function exportar(mapa: Mapa): { arquivo: string; texto: string } {
  const { jogo, nome, linhas } = mapa;
  const arquivo = baseDoArquivo(nome) + jogo.extensao;
  if (mapa.aventura) return { arquivo, texto: conteudoDe(mapa).join('\n') };
  return { arquivo, texto: jogo.escrever(linhas, arrumarNome(nome)) };
}

/**
 * Abre um arquivo de qualquer jogo, mesmo com erros. Se não dá para entendê-lo, lança um
 * `ErroDeArquivo`. Na dúvida sobre o jogo, ganha o primeiro da lista que o entender.
 */
export function importar(
  arquivo: string,
  bytes: Uint8Array,
  jogos: readonly JogoDeMapas[],
): Importacao {
  const semEditor = CARTUCHOS.filter(({ id }) => jogos.every((jogo) => jogo.id !== id));
  const mensagem = apontarLugar(arquivo, bytes, [], semEditor);
  if (mensagem) throw new ErroDeArquivo(arquivo, [{ linha: 1, coluna: 1, mensagem }]);
  const texto = textoDoMapa(bytes, new Revisao(arquivo));
  const deAventuras = jogos.find(({ variasSalas }) => variasSalas);
  if (deAventuras && pareceAventura(texto, arquivo))
    return importarAventura(deAventuras, texto, arquivo);
  const sala = { id: 'wumboss', formato: formatoDaSala(carregarCatalogo) };
  const donos = donosDoArquivo(arquivo, bytes, [sala, ...CARTUCHOS]).map(({ id }) => id);
  const provaveis = jogos.filter(({ id }) => donos.includes(id));

  let recusa: unknown;
  for (const jogo of new Set([...provaveis, ...jogos])) {
    if (jogo.variasSalas) continue;
    try {
      const importacao = abrir(jogo, texto, arquivo);
      // Se o arquivo tem cara de ser de um jogo, outro só fica com ele se o ler sem nenhum erro.
      if (provaveis.length === 0 || provaveis.includes(jogo)) return importacao;
      if (examinar(jogo, texto).every(({ tipo }) => tipo !== 'erro')) return importacao;
    } catch (erro) {
      if (!(erro instanceof ErroDeArquivo)) throw erro;
      recusa ??= erro;
    }
  }
  throw recusa;
}

/** Como {@link importar}, para um texto que só pode ser uma aventura. */
export function importarAventura(jogo: JogoDeMapas, texto: string, arquivo: string): Importacao {
  return comRemendos(abrirAventura(jogo, texto, arquivo), examinar(jogo, texto));
}

function abrir(jogo: JogoDeMapas, texto: string, arquivo: string): Importacao {
  const problemas = examinar(jogo, texto);
  const revisao = new Revisao(arquivo);
  const casas = jogo.esbocar(texto, revisao);
  const escritas = casas.flat().filter((simbolo) => simbolo !== ' ');
  const conhecidas = escritas.filter((simbolo) => jogo.pecas.has(simbolo));
  const largura = casas.reduce((maior, fileira) => Math.max(maior, fileira.length), 0);
  const recusar = (): ErroDeArquivo => {
    const erros = problemas.filter(({ tipo }) => tipo === 'erro');
    return new ErroDeArquivo(arquivo, erros);
  };
  if (conhecidas.length < MINIMO_DE_CONHECIDOS * escritas.length) throw recusar();
  if (Math.max(largura, casas.length) > jogo.maiorLado) throw recusar();

  const linhas = casas.map((fileira) =>
    fileira
      .map((simbolo) => (cabeNaCasa(jogo, simbolo) ? simbolo : ILEGIVEL))
      .join('')
      .padEnd(largura, jogo.murado ? jogo.parede : jogo.chao),
  );
  if (!ehDesenho(jogo, linhas)) throw recusar();

  const mapa = { jogo, nome: arrumarNome(revisao.titulo ?? nomeDoArquivo(arquivo)), linhas };
  return comRemendos(mapa, problemas);
}

function comRemendos(mapa: Mapa, problemas: readonly Problema[]): Importacao {
  // Os números de linha mudam do arquivo para o editor, sem que o problema seja outro.
  const semNumeros = ({ mensagem }: Problema): string => mensagem.replace(/\d/g, '');
  const restantes = new Set(conferir(mapa).map(semNumeros));
  return { mapa, remendos: problemas.filter((problema) => !restantes.has(semNumeros(problema))) };
}

import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Projeto } from '../../../bancada/projeto/Projeto';
import type { CapituloSemTexto } from '../../../capitulos/Capitulo';
import { lerCodigo } from './Achado';
import { ajustarSala, type Exigencias } from './ajustarSala';
import type { Codigo, No } from './Codigo';
import { iguais, PLANILHA, PRIMEIRA, SEGUNDA, type Morada } from './moradas';

/** Um capítulo, e os arquivos que a pessoa tem nele. */
type Origem = { readonly capitulo: CapituloSemTexto; readonly arquivos: Projeto };

/**
 * O projeto com as salas que a pessoa desenhou. Uma sala que ela deixou igual à nossa acompanha a
 * lição; quando a sala vira um CSV, ele nasce do último desenho dela.
 */
export function comAsSalas(projeto: Projeto, origem: Origem): Projeto {
  const [primeira, segunda] = [desenhada(PRIMEIRA, origem), desenhada(SEGUNDA, origem)];
  const nasceAgora = projeto.has(PLANILHA.arquivo) && !PLANILHA.ler(origem.arquivos);
  const planilha = nasceAgora ? (segunda ?? primeira) : desenhada(PLANILHA, origem);
  const salas = [
    [PRIMEIRA, primeira],
    [SEGUNDA, segunda],
    [PLANILHA, planilha],
  ] as const;

  return salas.reduce((atual, [morada, minha]) => {
    if (!minha || iguais(morada.ler(atual), minha)) return atual;
    const nossa = morada.emUso(atual) ? morada.ler(atual) : undefined;
    const sala = nossa ? ajustarSala(minha, exigir(atual, morada, nossa, origem)) : minha;
    return morada.escrever(atual, sala, origem.arquivos);
  }, projeto);
}

function desenhada(morada: Morada, { capitulo, arquivos }: Origem): string[] | undefined {
  const minha = morada.ler(arquivos);
  const passos = [...capitulo.passos, capitulo.solucao].filter(
    ({ mudancas }) => mudancas.has(morada.arquivo) || mudancas.has(morada.leitor),
  );
  const nossas = [capitulo.inicio, ...passos.map(({ depois }) => depois)];
  return minha && !nossas.some((nossa) => iguais(morada.ler(nossa), minha)) ? minha : undefined;
}

/** Só se exigem as peças novas, a chave e a saída: o resto, se ela tirou, foi porque quis. */
function exigir(projeto: Projeto, morada: Morada, nossa: string[], origem: Origem): Exigencias {
  const simbolos = [...new Set(nossa.join(''))];
  const jaHavia = morada.ler(origem.capitulo.inicio)?.join('').replace(/[k>]/g, '') ?? '';
  const leitor = lerCodigo(projeto, morada.leitor);
  const conhecidos = morada === PLANILHA && [...simbolos, ...simbolosDe(projeto)];
  return {
    nossa,
    noPalco: morada === PRIMEIRA,
    borda: morada.borda,
    partida: partidaEm(leitor) ?? morada.partida,
    ocupadas: posicoesEm(leitor).filter(({ x, y }) => nossa[y]?.[x] === '_'),
    pecas: simbolos.filter((simbolo) => !`P_${jaHavia}`.includes(simbolo)),
    // Em uma lista, uma letra desconhecida não atrapalha. Em um CSV, ela impede o jogo de abrir.
    conhece: (simbolo) => !conhecidos || conhecidos.includes(simbolo),
  };
}

/** Os `case` de `montarSala` ou, depois que o catálogo toma o lugar deles, o que dizem as fichas. */
function simbolosDe(projeto: Projeto): string[] {
  const montagem = lerCodigo(projeto, 'model/wumboss/montarSala.ts');
  const casos = montagem.todos('CaseLabel').map((no) => montagem.textoDe(no.getChild('String')));
  const fichas = [...projeto.keys()]
    .filter((arquivo) => /^model\/wumboss\/entidades\/(?!herois\/)/.test(arquivo))
    .map((arquivo) => lerCodigo(projeto, arquivo))
    .map((codigo) => codigo.textoDe(codigo.valoresDe('simbolo', 'PropertyDefinition')[0]));
  return (casos.length > 0 ? casos : fichas).filter((simbolo) => simbolo !== undefined);
}

/** Cada `{ x: 1, y: 2 }` de um arquivo, ou só os que ficam dentro de um nó. */
function posicoesEm(codigo: Codigo, no?: No): Posicao[] {
  return codigo
    .todos('ObjectExpression')
    .filter(({ from }) => !no || (from > no.from && from < no.to))
    .map((objeto) => objeto.getChildren('Property').map((campo) => campo.getChild('Number')))
    .flatMap(([x, y]) => posicao(codigo, x, y) ?? []);
}

/** Onde o código põe o herói: em `new Criatura` ou, antes dela, em `coluna` e `linha`. */
function partidaEm(codigo: Codigo): Posicao | undefined {
  const [heroi, coluna, linha] = ['heroi', 'coluna', 'linha'].map((um) => codigo.valoresDe(um)[0]);
  return heroi ? posicoesEm(codigo, heroi)[0] : posicao(codigo, coluna, linha);
}

function posicao(codigo: Codigo, coluna?: No | null, linha?: No | null): Posicao | undefined {
  const [x = NaN, y = NaN] = [coluna, linha].map((no) => Number(codigo.trecho(no) || NaN));
  return Number.isInteger(x) && Number.isInteger(y) ? { x, y } : undefined;
}

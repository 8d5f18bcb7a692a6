import Papa from 'papaparse';
import type { Lugar, Revisao } from './Revisao';

/** Uma célula de planilha, que lembra de onde veio. */
export interface Campo extends Lugar {
  /** O que está escrito nela, sem aspas nem espaços em volta. */
  readonly texto: string;
}

/** Uma linha de planilha. */
export type Fileira = readonly Campo[];

/** A planilha em português separa com ponto e vírgula; o que se cola dela vem com tabulações. */
const SEPARADORES = [',', ';', '\t'];

/** Mais que isto não é um símbolo nem um título, e só serviria para atrasar a leitura. */
const MAIOR_CELULA = 200;

/** O que vem junto, sem ninguém ver, com um texto colado de outro programa. */
const INVISIVEIS = /[\uFEFF\u200B]/g;
/** As linhas de crases que cercam um exemplo copiado de uma página em Markdown. */
const CERCAS = /^```\w*$/gm;

/** Depois de `//` vem sempre um título, mesmo que ele pareça outra coisa, como "12" ou "P,P". */
export const MARCA_DE_TITULO = /^\/\/\s*/;

/** Lê um CSV, do jeito que tiver sido salvo. As linhas vazias ficam de fora. */
export function lerPlanilha(original: string, revisao: Revisao): Fileira[] {
  const limpo = original
    .replace(/\r\n?/g, '\n')
    .replace(INVISIVEIS, '')
    .replace(CERCAS, '')
    .trimEnd();
  const declarado = /^"?sep=([^\n"])"?[,;\t ]*$/im.exec(limpo);
  const texto = declarado ? limpo.replace(declarado[0], '') : limpo;
  const { data, errors } = separar(texto, declarado?.[1]);

  const fileiras: Fileira[] = [];
  let linha = 1;
  for (const [indice, celulas] of data.entries()) {
    if (errors[0]?.row === indice) {
      const coluna = celulas.findIndex((celula) => /["\n]/.test(celula)) + 1 || celulas.length;
      revisao.desistir({ linha, coluna }, 'Há aspas sem par ou fora do lugar. Apague-as.');
    }
    const campos = desgrudar(celulas).map((celula, x) => ({
      texto: aparar(celula),
      linha,
      coluna: x + 1,
    }));
    if (preenchidos(campos).length > 0) fileiras.push(campos);
    // Uma célula entre aspas pode ocupar várias linhas do arquivo.
    linha += celulas.join('').split('\n').length;
  }
  return fileiras;
}

/** Os campos de uma linha que têm algo escrito. */
export function preenchidos(fileira: Fileira): Campo[] {
  return fileira.filter(({ texto }) => texto !== '');
}

function separar(texto: string, separador = maisUsado(texto)): Papa.ParseResult<string[]> {
  // Em `P,P,P;;;`, o enchimento veio de uma planilha que usa outro separador.
  const outros = new RegExp(`[${SEPARADORES.filter((um) => um !== separador).join('')}]+`, 'g');
  const semEnchimento = texto.replace(outros, (trecho, onde: number) => {
    const [antes = '\n', depois = '\n'] = [texto[onde - 1], texto[onde + trecho.length]];
    return antes === '\n' || depois === '\n' ? '' : trecho;
  });
  return Papa.parse<string[]>(semEnchimento, { delimiter: separador, newline: '\n' });
}

/** Ganha o separador que mais aparece entre duas coisas escritas: o enchimento não conta. */
function maisUsado(original: string): string {
  const texto = original.replace(/^"?\/\/.*/gm, '');
  const usos = (separador: string): number =>
    texto.split(separador).filter((trecho) => /^[ "]*[^\s",;][ "]*$/.test(trecho)).length;
  return SEPARADORES.reduce((melhor, outro) => (usos(outro) > usos(melhor) ? outro : melhor));
}

/** Quem abre um CSV com o separador errado e salva fica com a linha inteira em uma célula só. */
function desgrudar(celulas: string[]): string[] {
  const [unica = '', outra] = celulas.filter((celula) => celula.trim() !== '');
  if (outra || !/[,;\t]/.test(unica) || unica.includes('\n')) return celulas;
  if (MARCA_DE_TITULO.test(unica)) return celulas;
  const { data, errors } = separar(unica);
  const [partes = []] = data;
  if (errors.length > 0 || partes.length < 2) return celulas;
  return celulas.slice(0, celulas.indexOf(unica)).concat(partes);
}

/** Tira também as aspas que vêm depois de um espaço, e as curvas dos editores de texto. */
function aparar(celula: string): string {
  if (celula.length < 2) return celula.trim();
  const texto = celula.replace(/\s/g, ' ').trim();
  const miolo = (/^["“]([^"“”]*)["”]$/.exec(texto)?.[1] ?? texto).trim();
  // Digita-se '@ para a planilha não ver uma fórmula, e algumas gravam o apóstrofo junto.
  return miolo
    .slice(0, MAIOR_CELULA)
    .normalize()
    .replace(/^['‘’](?=.$)/, '');
}

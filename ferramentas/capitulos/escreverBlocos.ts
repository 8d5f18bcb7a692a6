import { extname } from 'node:path';
import { structuredPatch } from 'diff';
import { aplicarDiff, emLinhas } from './blocos';
import { mudar } from '../bancada/projeto/Projeto';
import { lugar, temCodigo, type Capitulo, type Engano, type Passo } from './Capitulo';
import type { ErroDeTipo } from './conferirTipos';
import { errosDosEnganos } from './errosDosEnganos';
import { VAGA } from './Fonte';
import { comoComecar, comoTrazerProntos } from './instrucoes';

/**
 * O README.md do capítulo com todos os blocos em dia, e as vagas que estavam velhas.
 * @throws Error se as vagas do texto não são as que o capítulo pede.
 */
export function escreverBlocos(capitulo: Capitulo): { texto: string; velhas: string[] } {
  const blocos = blocosDoCodigo(capitulo);
  const estragados = capitulo.enganos.map((engano) =>
    mudar(capitulo.fim, new Map([[engano.arquivo, estragar(capitulo, engano)]])),
  );
  const erros = errosDosEnganos(capitulo.fim, estragados);
  for (const [i, engano] of capitulo.enganos.entries()) {
    blocos.set(`engano ${engano.nome}`, doEngano(capitulo, engano, erros[i]));
  }
  if (temCodigo(capitulo)) blocos.set('baixar', comoComecar(capitulo));

  const velhas: string[] = [];
  const texto = capitulo.texto.replace(VAGA, (_tudo, vaga: string, atual: string) => {
    const certo = blocos.get(vaga);
    if (!blocos.delete(vaga)) {
      throw new Error(
        `${lugar(capitulo.nome, vaga)}: a vaga se repete ou não está em capitulo.json.`,
      );
    }
    if (atual !== `\n${certo}\n`) velhas.push(vaga);
    return preencher(vaga, certo);
  });
  for (const vaga of blocos.keys()) {
    const marcas = `<!-- ${vaga} --> e <!-- fim -->`;
    throw new Error(`${lugar(capitulo.nome, vaga)}: faltam no README.md as linhas ${marcas}.`);
  }
  return { texto, velhas };
}

/** O README.md só com os passos e a solução refeitos, o que dispensa o compilador. */
export function escreverPassos(capitulo: Capitulo): string {
  const blocos = blocosDoCodigo(capitulo);
  return capitulo.texto.replace(VAGA, (tudo, vaga: string) =>
    blocos.has(vaga) ? preencher(vaga, blocos.get(vaga)) : tudo,
  );
}

function preencher(vaga: string, conteudo = ''): string {
  return `<!-- ${vaga} -->\n\n${conteudo}\n<!-- fim -->`;
}

function blocosDoCodigo(capitulo: Capitulo): Map<string, string> {
  const blocos = new Map<string, string>();
  for (const passo of capitulo.passos) {
    const prontos = comoTrazerProntos(capitulo, passo);
    blocos.set(`passo ${passo.nome}`, prontos + doPasso(passo, 'arquivo'));
  }
  if (temCodigo(capitulo)) blocos.set('solucao', doPasso(capitulo.solucao, 'solucao'));
  return blocos;
}

/** O menor `diff` em que cada trecho só cabe em um lugar; `undefined` se não há nenhum. */
export function escreverDiff(antes: string, depois: string): string | undefined {
  for (let context = 2; context <= emLinhas(antes).length + 2; context++) {
    const { hunks } = structuredPatch('', '', antes, depois, '', '', { context });
    const diff = hunks.map(({ lines }) => `${aparar(lines).join('\n')}\n`).join('@@\n');
    try {
      if (aplicarDiff(antes, diff) === depois) return diff;
    } catch {
      // Ambíguo: a próxima volta mostra mais linhas em torno da mudança.
    }
  }
  return undefined;
}

/** Uma linha vazia na ponta de um trecho não ajuda ninguém a achar o lugar. */
function aparar(linhas: string[]): string[] {
  const sobra = (ponta?: string, vizinha?: string): boolean =>
    ponta === ' ' && vizinha !== undefined && /^ .*\S/.test(vizinha);
  const inicio = sobra(linhas[0], linhas[1]) ? 1 : 0;
  return linhas.slice(inicio, sobra(linhas.at(-1), linhas.at(-2)) ? -1 : undefined);
}

function doPasso(passo: Passo, papel: 'arquivo' | 'solucao'): string {
  const { mudancas } = passo;
  const antes = mudar(passo.antes, passo.fornecidos);
  const blocos = [...mudancas].flatMap(([arquivo, depois]) => {
    const atual = antes.get(arquivo);
    if (depois === undefined) return [cercar(`text apagar=${arquivo}`, '')];
    if (depois === atual) return [];
    const diff = atual && escreverDiff(atual, depois);
    const linguagem = extname(arquivo)
      .slice(1)
      .replace(/^(txt)?$/, 'text');
    return [cercar(`${diff ? 'diff' : linguagem} ${papel}=${arquivo}`, diff || depois)];
  });
  return blocos.join('\n');
}

/** O arquivo do engano, como fica com o trecho trocado. */
function estragar(capitulo: Capitulo, { nome, arquivo, certo, errado }: Engano): string {
  const partes = capitulo.fim.get(arquivo)?.split(certo) ?? [];
  if (partes.length === 2) return partes.join(errado);
  const onde = lugar(capitulo.nome, `engano ${nome}`);
  throw new Error(`${onde}: "${certo}" deve estar uma vez em ${arquivo}.`);
}

/** A mensagem não é digitada por ninguém: é a que o compilador dá para aquele código. */
function doEngano(capitulo: Capitulo, engano: Engano, erro?: ErroDeTipo): string {
  const { nome, arquivo, errado } = engano;
  const onde = lugar(capitulo.nome, `engano ${nome}`);
  if (!erro) throw new Error(`${onde}: a troca não causa erro nenhum.`);
  const linhas = emLinhas(estragar(capitulo, engano));
  const linha = (erro.arquivo === arquivo && linhas[erro.linha - 1]) || errado;
  return [
    cercar('ts exemplo', `${linha.trim()}\n`),
    cercar('text exemplo', `${erro.arquivo}, linha ${erro.linha}: ${erro.mensagem}\n`),
  ].join('\n');
}

function cercar(abertura: string, conteudo: string): string {
  let cerca = '```';
  while (conteudo.includes(cerca)) cerca += '`';
  return `${cerca}${abertura}\n${conteudo}${cerca}\n`;
}

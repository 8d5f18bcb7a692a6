import { extname } from 'node:path';
import { escapar } from '../moldura';
import { botaoDeCopiar, codigoColorido, realcar } from '../realce';
import {
  aplicarBloco,
  emLinhas,
  ladoDoTrecho,
  lerBloco,
  trechosDoDiff,
} from '../../capitulos/blocos';
import type { Projeto } from '../../bancada/projeto/Projeto';

/** Desenha os blocos de um capítulo, em ordem, acompanhando o projeto para dizer onde cada um vai. */
export function desenhistaDeBlocos(
  inicio: Projeto,
): (abertura: string, conteudo: string) => string | undefined {
  let projeto = inicio;
  return (abertura, conteudo) => {
    const bloco = lerBloco(abertura, conteudo);
    const { papel, arquivo, linguagem } = bloco;
    if (papel === 'nenhum') return undefined;
    if (papel === 'exemplo') {
      return `<div class="codigo exemplo">${codigoColorido(conteudo, linguagem)}</div>\n`;
    }

    const atual = projeto.get(arquivo);
    try {
      projeto = aplicarBloco(projeto, bloco);
    } catch {
      // Quem reclama de um bloco velho são os testes. A página só fica sem o número da linha.
    }
    if (papel === 'apagar') return quadro('Apague o arquivo', arquivo, '');
    if (linguagem !== 'diff') {
      return arquivoInteiro(
        atual === undefined ? 'Crie o arquivo' : 'Troque tudo em',
        arquivo,
        conteudo,
      );
    }
    const linhas = emLinhas(atual ?? '');
    const trechos = trechosDoDiff(conteudo).map((t) => desenharTrecho(t, arquivo, linhas));
    return quadro('No arquivo', arquivo, trechos.join(''));
  };
}

/** Um arquivo do começo ao fim, com o nome e o botão de copiar. */
export function arquivoInteiro(ordem: string, arquivo: string, conteudo: string): string {
  const codigo = `<pre><code>${colorirLinhas(emLinhas(conteudo), arquivo).join('')}</code></pre>`;
  return quadro(ordem, arquivo, codigo, botaoDeCopiar(conteudo));
}

function colorirLinhas(linhas: string[], arquivo: string): string[] {
  return realcar(`${linhas.join('\n')}\n`, extname(arquivo).slice(1)).map((html, indice) => {
    const recuo = linhas[indice]?.search(/\S/) ?? 0;
    return `<span class="linha"${recuo > 0 ? ` style="--recuo:${recuo}ch"` : ''}>${html}\n</span>`;
  });
}

function quadro(ordem: string, arquivo: string, miolo: string, botao = ''): string {
  const legenda = `<figcaption><span>${ordem} <code>${escapar(arquivo)}</code></span>${botao}</figcaption>`;
  return `<figure class="codigo passo" data-arquivo="${escapar(arquivo)}">${legenda}${miolo}</figure>\n`;
}

function desenharTrecho(trecho: string[], arquivo: string, atual: string[]): string {
  const semSinais = trecho.map((linha) => linha.slice(1));
  const coloridas = colorirLinhas(semSinais, arquivo);

  // Cada sequência de linhas novas tem o seu botão: o que se copia se cola em um lugar só.
  const grupos: { sinal: string; de: number; ate: number }[] = [];
  for (const [indice, [sinal = ' ']] of trecho.entries()) {
    const ultimo = grupos.at(-1);
    if (ultimo?.sinal === sinal) ultimo.ate++;
    else grupos.push({ sinal, de: indice, ate: indice + 1 });
  }
  const html = grupos.map(({ sinal, de, ate }) => {
    const codigo = `<pre><code>${coloridas.slice(de, ate).join('')}</code></pre>`;
    if (sinal === ' ') return `<div class="fica">${codigo}</div>`;
    if (sinal === '-') return `<div class="sai"><p class="acao">Apague</p>${codigo}</div>`;
    const botao = botaoDeCopiar(`${semSinais.slice(de, ate).join('\n')}\n`);
    return `<div class="entra"><p class="acao">Escreva ${botao}</p>${codigo}</div>`;
  });
  return `<div class="trecho">${situar(trecho, atual)}${html.join('')}</div>`;
}

/** Diz onde o trecho fica e o aplica às linhas, para que o seguinte conte com o que já foi digitado. */
function situar(trecho: string[], linhas: string[]): string {
  const antigas = ladoDoTrecho(trecho, '-');
  const inicio = linhas.findIndex((_, i) => antigas.every((linha, j) => linhas[i + j] === linha));
  if (inicio < 0) return '';
  const primeira = inicio + trecho.findIndex(([sinal]) => sinal !== ' ');
  const onde = primeira >= linhas.length ? 'No fim do arquivo' : `Perto da linha ${primeira + 1}`;
  const referencia = pontoDeReferencia(linhas.slice(0, primeira));
  linhas.splice(inicio, antigas.length, ...ladoDoTrecho(trecho, '+'));
  return `<p class="onde">${onde}${referencia}</p>`;
}

/** A última função, ou o último método, que começa acima: um `}` solto não diz onde se está. */
function pontoDeReferencia(acima: string[]): string {
  const funcao = /^()(?:export )?function (\w+)/;
  const metodo =
    /^( {2})(?:(?:private|protected|override|get|set) )*(?!if|for|while|switch)(\w+)(?:<.*>)?\((?:.*[^>] \{)?$/;
  for (let i = acima.length - 1; i >= 0; i--) {
    const [, recuo, nome] = funcao.exec(acima[i] ?? '') ?? metodo.exec(acima[i] ?? '') ?? [];
    const emClasse = acima
      .slice(0, i)
      .findLast((linha) => /^\S/.test(linha))
      ?.includes('class ');
    if (nome === undefined || (recuo && !emClasse)) continue;
    const fechou = acima.slice(i).includes(`${recuo}}`);
    return `, ${fechou ? 'depois' : 'dentro'} de <code>${nome}</code>`;
  }
  return '';
}

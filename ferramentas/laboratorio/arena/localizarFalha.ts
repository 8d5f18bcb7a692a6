import type { Falha, Lugar } from '../../bancada/motor/Motor';
import type { Projeto } from '../../bancada/projeto/Projeto';

/**
 * Aponta a falha para o código de quem cria. O jogo só diz o arquivo e o campo errado de uma ficha
 * ou de uma ação, e a pilha desse erro mostra quem o percebeu: a linha é procurada aqui.
 * @param meus - Os arquivos de quem cria, com o mexido há menos tempo no fim.
 */
export function localizarFalha(falha: Falha, meus: Projeto): Falha {
  const doJogo = falha.pilha.filter(({ arquivo }) => !arquivo.startsWith('tutorial/'));
  const primeira = doJogo.findIndex(({ arquivo }) => meus.has(arquivo));
  if (primeira >= 0) return { ...falha, pilha: doJogo.slice(primeira) };
  const citado = lugarCitado(falha.mensagem, meus);
  return { ...falha, pilha: citado ? [citado] : doJogo };
}

function lugarCitado(mensagem: string, meus: Projeto): Lugar | undefined {
  const [arquivo, texto] = [...meus].findLast(([nome]) => mensagem.includes(nome)) ?? [];
  if (arquivo === undefined || texto === undefined) return undefined;
  const dita = /, linha (\d+)/.exec(mensagem)?.[1];
  if (dita) return { arquivo, linha: Number(dita) };

  const [, repetido, valor] = /o mesmo (id|símbolo), "(.*?)"\./.exec(mensagem) ?? [];
  const [, id = '', errado] = /Na ficha de "(.*?)", o campo "(\w+)"/.exec(mensagem) ?? [];
  const linhas = texto.split('\n');
  const achar = (campo: string, conteudo = '', desde = 0): number =>
    linhas.findIndex((linha, i) => i >= desde && linha.split(`${campo}:`)[1]?.includes(conteudo));
  let indice = -1;
  if (repetido) indice = achar(repetido.replace('í', 'i'), valor);
  // Um arquivo pode ter várias fichas: a busca começa na que a mensagem cita.
  if (errado) indice = achar(errado, '', achar('id', id));
  const daAcao = /: o (?:campo "(\w+)"|(verbo) ")|têm [oa] (verbo|tecla) "/.exec(mensagem);
  const campo = daAcao && new RegExp(`\\b${daAcao.slice(1).join('')}\\b[^=]*=`);
  if (campo) indice = linhas.findIndex((linha) => campo.test(linha));
  if (indice < 0) indice = linhas.findIndex((linha) => /\bclass\s/.test(linha));
  return { arquivo, linha: Math.max(0, indice) + 1 };
}

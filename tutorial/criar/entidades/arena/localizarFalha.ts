import type { Falha, Lugar, Projeto } from '../../../oficina/motor/Motor';

/**
 * Aponta a falha para o código de quem cria. O jogo só diz o arquivo e o campo de uma ficha errada,
 * e a pilha desse erro mostra quem o percebeu: a linha é procurada aqui.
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

  const [, repetido, valor = ''] = /o mesmo (id|símbolo), "(.*?)"\./.exec(mensagem) ?? [];
  const campo = repetido?.replace('í', 'i') ?? /o campo "(\w+)"/.exec(mensagem)?.[1];
  const linhas = texto.split('\n');
  const doCampo = new RegExp(`\\b${campo}\\s*:`);
  const palpites = repetido
    ? [
        linhas.findLastIndex(
          (linha) => doCampo.test(linha) && linha.split(':').slice(1).join().includes(valor),
        ),
      ]
    : [];
  // Um arquivo pode ter várias fichas: a busca começa na que a mensagem cita.
  const id = /Na ficha de "(.+?)"/.exec(mensagem)?.[1];
  const inicio = id ? linhas.findIndex((linha) => /\bid\s*:/.test(linha) && linha.includes(id)) : 0;
  palpites.push(
    linhas.findIndex((linha, i) => i >= inicio && doCampo.test(linha)),
    linhas.findIndex((linha) => doCampo.test(linha)),
    linhas.findIndex((linha) => /\bclass\s/.test(linha)),
  );
  return { arquivo, linha: (palpites.find((i) => i >= 0) ?? 0) + 1 };
}

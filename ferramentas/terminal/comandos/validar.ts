import { escreverVerbete } from '../../../controller/arquivos/aventura/escreverAventura';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { donosDoArquivo } from '../../../controller/fliperama/donosDoArquivo';
import { descreverProblema } from '../../../model/nucleo/erros/ErroDeArquivo';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { Aventura } from '../../../model/wumboss/Aventura';
import { contar, listar } from '../../../view/comum/texto/frases';
import type { Cartucho } from '../../../src/fliperama/Cartucho';
import { lerBytes } from '../disco';
import { ErroDoSistema } from '../ErroDoSistema';
import { examinarArquivo, type Exame } from '../examinarArquivo';
import { escolherJogo, IDS_DOS_JOGOS, JOGOS, wumboss } from '../jogos';
import type { Subcomando } from '../../../src/cli/Subcomando';
import { escrever, type Terminal } from '../../../src/cli/Terminal';
import { apontarArquivo } from '../apontarArquivo';
import { reconhecerArquivo } from '../../../controller/fliperama/reconhecerArquivo';

/** `wumboss validar ARQ` */
export const subcomando: Subcomando = {
  nome: 'validar',
  descricao: 'confere um arquivo de sala, de aventura, de mapa ou de ajustes',
  argumentos: ['ARQ'],
  opcoes: {
    jogo: { valor: 'JOGO', descricao: `de que jogo é o arquivo: ${IDS_DOS_JOGOS}` },
    estrito: { descricao: 'trata os avisos como erros' },
    json: { descricao: 'escreve o resultado em JSON' },
  },
  exemplos: ['wumboss validar minha-sala.csv', 'wumboss validar mapa.txt --jogo pacgo --json'],

  executar({ argumentos: [arquivo = ''], opcoes }, terminal) {
    let cartucho = escolherJogo(opcoes.get('jogo'));
    const responder = ({ linhas, avisos, erros, aventura }: Exame): void => {
      const resposta = { valido: erros.length === 0, jogo: cartucho.id, linhas, avisos, erros };
      if (opcoes.has('json')) escrever(terminal.saida, JSON.stringify({ ...resposta, aventura }));
    };
    try {
      const bytes = lerBytes(arquivo, MAIOR_ARQUIVO.mapa);
      if (!opcoes.has('jogo')) cartucho = adivinharJogo(arquivo, bytes);
      const lido = examinarArquivo(bytes, arquivo, cartucho);
      const outroLugar = lido.erros.length > 0 && apontarArquivo(arquivo, bytes, cartucho.formato);
      if (outroLugar) {
        const dono = reconhecerArquivo(arquivo, bytes, JOGOS)?.dono;
        const opcao = dono ? `\nPara conferi-lo, use --jogo ${dono.id}.` : '';
        throw new ErroDoSistema(outroLugar + opcao);
      }
      const exame = opcoes.has('estrito') ? semTolerancia(lido) : lido;
      responder(exame);
      if (!opcoes.has('json')) relatar(arquivo, exame, cartucho, terminal);
      return exame.erros.length === 0 ? 0 : 1;
    } catch (erro) {
      // Quem pediu JSON recebe JSON, mesmo que o arquivo nem abra.
      if (erro instanceof ErroDoSistema) {
        const erros = [{ linha: 1, coluna: 1, mensagem: erro.message }];
        responder({ linhas: [], avisos: [], erros });
      }
      throw erro;
    }
  },
};

function adivinharJogo(arquivo: string, bytes: Uint8Array): Cartucho {
  // Quem corrige salas com um roteiro conta com isto: sem --jogo, um .csv é sempre uma sala.
  if (/\.(csv|tsv|json)$/i.test(arquivo)) return wumboss;
  const donos = donosDoArquivo(arquivo, bytes, JOGOS);
  if (donos.length < 2) return donos[0] ?? wumboss;
  const ids = donos.map(({ id }) => id);
  throw new ErroDeOpcao(`Este arquivo pode ser de ${listar(ids, 'ou de')}. Diga qual com --jogo.`);
}

function semTolerancia(exame: Exame): Exame {
  if (exame.avisos.length === 0) return exame;
  const erros = [...exame.erros, ...exame.avisos];
  erros.sort((a, b) => a.linha - b.linha || a.coluna - b.coluna);
  return { linhas: [], avisos: [], erros };
}

function relatar(
  arquivo: string,
  { linhas, avisos, erros, sala, aventura }: Exame,
  cartucho: Cartucho,
  terminal: Terminal,
): void {
  for (const aviso of avisos)
    escrever(terminal.erros, `Aviso: ${descreverProblema(arquivo, aviso)}`);
  for (const erro of erros) escrever(terminal.erros, `Erro: ${descreverProblema(arquivo, erro)}`);
  if (erros.length > 0) return;

  const ressalva = avisos.length > 0 ? `, com ${contar(avisos.length, 'aviso')}` : '';
  if (aventura) return escrever(terminal.saida, descreverAventura(aventura, ressalva));
  const medidas = `${linhas[0]?.length} colunas por ${linhas.length} linhas`;
  const veredito =
    sala === undefined
      ? `O arquivo é válido para ${cartucho.nome}${ressalva}.`
      : `A sala "${sala}" é válida${ressalva}: ${medidas}.`;
  escrever(terminal.saida, veredito);
  for (const linha of linhas)
    escrever(terminal.saida, `  ${sala === undefined ? linha : [...linha].join(' ')}`);
}

function descreverAventura({ titulo, salas }: Aventura, ressalva: string): string {
  const desenhos = salas.flatMap(({ nome, linhas, legenda }, indice) => [
    `\nSala ${indice + 1}: ${nome}`,
    ...linhas.map((linha) => `  ${[...linha].join(' ')}`),
    ...Object.entries(legenda).map(
      ([simbolo, verbete]) => `  ${simbolo}: ${escreverVerbete(verbete)}`,
    ),
  ]);
  const veredito = `A aventura "${titulo}" é válida${ressalva}: ${contar(salas.length, 'sala')}.`;
  return [veredito, ...desenhos].join('\n');
}

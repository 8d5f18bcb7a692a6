import { LIMITE_DA_SALA } from '../../../controller/arquivos/lerSala';
import { validarSala, type Laudo } from '../../../controller/arquivos/validarSala';
import { descreverProblema } from '../../../model/nucleo/erros/ErroDeArquivo';
import { contar } from '../../../view/texto/frases';
import { carregarCatalogo } from '../../wumboss/conteudo';
import { lerBytes } from '../disco';
import { ErroDoSistema } from '../ErroDoSistema';
import { escolherJogo, JOGOS } from '../jogos';
import type { Subcomando } from '../Subcomando';
import { escrever, type Terminal } from '../Terminal';

/** `wumboss validar ARQ` */
export const subcomando: Subcomando = {
  nome: 'validar',
  descricao: 'confere um arquivo de sala',
  argumentos: ['ARQ'],
  opcoes: {
    jogo: { valor: 'JOGO', descricao: `de que jogo é o arquivo: ${JOGOS.join(', ')}` },
    estrito: { descricao: 'trata os avisos como erros' },
    json: { descricao: 'escreve o resultado em JSON' },
  },
  exemplos: ['wumboss validar minha-sala.csv', 'wumboss validar minha-sala.csv --estrito --json'],

  executar({ argumentos: [arquivo = ''], opcoes }, terminal) {
    const jogo = escolherJogo(opcoes.get('jogo'));
    const responder = ({ planta, avisos, erros }: Laudo): void => {
      const resposta = {
        valido: Boolean(planta),
        jogo,
        linhas: planta?.linhas ?? [],
        avisos,
        erros,
      };
      if (opcoes.has('json')) escrever(terminal.saida, JSON.stringify(resposta));
    };
    try {
      const lido = validarSala(lerBytes(arquivo, LIMITE_DA_SALA), arquivo, carregarCatalogo());
      const laudo = opcoes.has('estrito') ? semTolerancia(lido) : lido;
      responder(laudo);
      if (!opcoes.has('json')) relatar(arquivo, laudo, terminal);
      return laudo.planta ? 0 : 1;
    } catch (erro) {
      // Quem pediu JSON recebe JSON, mesmo que o arquivo nem abra.
      if (erro instanceof ErroDoSistema) {
        responder({ avisos: [], erros: [{ linha: 1, coluna: 1, mensagem: erro.message }] });
      }
      throw erro;
    }
  },
};

function semTolerancia(laudo: Laudo): Laudo {
  if (laudo.avisos.length === 0) return laudo;
  const erros = [...laudo.erros, ...laudo.avisos];
  return { avisos: [], erros: erros.sort((a, b) => a.linha - b.linha || a.coluna - b.coluna) };
}

function relatar(arquivo: string, { planta, avisos, erros }: Laudo, terminal: Terminal): void {
  for (const aviso of avisos)
    escrever(terminal.erros, `Aviso: ${descreverProblema(arquivo, aviso)}`);
  for (const erro of erros) escrever(terminal.erros, `Erro: ${descreverProblema(arquivo, erro)}`);
  if (!planta) return;

  const { nome, linhas } = planta;
  const medidas = `${linhas[0]?.length} colunas por ${linhas.length} linhas`;
  const ressalva = avisos.length > 0 ? `, com ${contar(avisos.length, 'aviso')}` : '';
  escrever(terminal.saida, `A sala "${nome}" é válida${ressalva}: ${medidas}.`);
  for (const linha of linhas) escrever(terminal.saida, `  ${[...linha].join(' ')}`);
}

import { criarRaiz } from '../../raiz';
import { carregarCatalogo } from '../../wumboss/conteudo';
import { salvarJogo } from '../../wumboss/jogoSalvo';
import { carregarArquivo, conferirDestino, salvarArquivo } from '../jogar/arquivoSalvo';
import { comOpcoesDosJogos, jogarEmTempoReal, recusarAlheias } from '../jogar/jogarEmTempoReal';
import { lerComandos } from '../jogar/lerComandos';
import { conferirComOSalvo, lerOpcoesDaPartida, OPCOES_DA_PARTIDA } from '../jogar/opcoesDaPartida';
import { resumirMesa } from '../jogar/resumirMesa';
import { SessaoDeTerminal } from '../jogar/SessaoDeTerminal';
import { escolherJogo, JOGOS } from '../jogos';
import type { Subcomando } from '../Subcomando';
import { escrever } from '../Terminal';

const OPCOES_DO_WUMBOSS = {
  ...OPCOES_DA_PARTIDA,
  mapa: { valor: 'ARQ', descricao: 'joga a sala, o mapa ou os ajustes de um arquivo' },
  carregar: { valor: 'ARQ', descricao: 'continua uma partida salva' },
  salvar: { valor: 'ARQ', descricao: 'grava a partida no fim, também com Ctrl+C' },
  'sem-mapa': { descricao: 'no Wumboss, troca o desenho por palavras, para leitores de tela' },
  json: { descricao: 'não desenha nada; no fim, escreve o estado em JSON' },
};

/** `wumboss jogar` */
export const subcomando: Subcomando = {
  nome: 'jogar',
  descricao: `joga em texto, um comando por linha: ${JOGOS.join(', ')}`,
  argumentos: ['[JOGO]'],
  opcoes: comOpcoesDosJogos(OPCOES_DO_WUMBOSS),
  exemplos: [
    'wumboss jogar',
    'wumboss jogar cobrinha --tabuleiro templo',
    'wumboss jogar --mapa minha-sala.csv',
    'wumboss jogar --carregar partida.json --salvar partida.json',
    'wumboss jogar --semente abc --json < comandos.txt',
  ],

  async executar(pedido, terminal) {
    const cartucho = escolherJogo(pedido.argumentos[0]);
    if (cartucho) return jogarEmTempoReal(cartucho, pedido, terminal);
    recusarAlheias('wumboss', pedido, Object.keys(OPCOES_DO_WUMBOSS));
    const json = pedido.opcoes.has('json');
    const [origem, destino] = [pedido.opcoes.get('carregar'), pedido.opcoes.get('salvar')];
    const catalogo = carregarCatalogo();
    const raiz = criarRaiz(catalogo);

    const salvo = origem === undefined ? undefined : carregarArquivo(origem, raiz);
    if (salvo) conferirComOSalvo(pedido, salvo.opcoes, catalogo, terminal);
    const opcoes = salvo?.opcoes ?? lerOpcoesDaPartida(pedido, catalogo, terminal);
    const sessao = new SessaoDeTerminal(raiz, opcoes, terminal, json, salvo?.modulo);
    const ocupado = destino !== undefined && conferirDestino(destino, raiz);
    // Quem esquece o --carregar ainda pode desistir, sem trocar a partida antiga por uma vazia.
    const podeSerEngano = ocupado && !salvo && terminal.entrada.isTTY;

    sessao.semMapa = pedido.opcoes.has('sem-mapa');
    sessao.comecar();
    if (podeSerEngano) {
      escrever(terminal.erros, `Atenção: esta partida nova vai substituir a de "${destino}".`);
      escrever(terminal.erros, 'Para continuar a antiga, saia sem jogar e use --carregar.');
    }
    try {
      await lerComandos(terminal, json ? terminal.erros : terminal.saida, sessao);
      if (json) escrever(terminal.saida, JSON.stringify(resumirMesa(sessao.mesa)));
    } finally {
      const desistiu = podeSerEngano && sessao.mesa.partida.historico.length === 0;
      if (destino !== undefined && !desistiu) {
        salvarArquivo(destino, salvarJogo(sessao.mesa), raiz);
        if (!json) escrever(terminal.saida, `Partida salva. Continue com --carregar "${destino}".`);
      }
    }
    return 0;
  },
};

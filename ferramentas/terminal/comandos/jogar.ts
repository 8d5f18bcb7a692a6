import { comOpcoesDosJogos, jogarEmTempoReal } from '../jogar/jogarEmTempoReal';
import { jogarWumboss } from '../jogar/jogarWumboss';
import { OPCOES_DA_PARTIDA, recusarAlheias } from '../jogar/opcoesDaPartida';
import { escolherJogo, IDS_DOS_JOGOS, wumboss } from '../jogos';
import type { Subcomando } from '../../../src/cli/Subcomando';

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
  descricao: `joga em texto, um comando por linha: ${IDS_DOS_JOGOS}`,
  argumentos: ['[JOGO]'],
  opcoes: comOpcoesDosJogos(OPCOES_DO_WUMBOSS),
  exemplos: [
    'wumboss jogar',
    'wumboss jogar cobrinha --tabuleiro templo',
    'wumboss jogar --mapa minha-sala.csv',
    'wumboss jogar --aventura minha-aventura.txt',
    'wumboss jogar --carregar partida.json --salvar partida.json',
    'wumboss jogar --semente abc --json < comandos.txt',
  ],

  async executar(pedido, terminal) {
    const cartucho = escolherJogo(pedido.argumentos[0]);
    if (cartucho === wumboss) {
      recusarAlheias(wumboss.id, pedido, Object.keys(OPCOES_DO_WUMBOSS));
      await jogarWumboss(pedido, terminal);
    } else await jogarEmTempoReal(cartucho, pedido, terminal);
    return 0;
  },
};

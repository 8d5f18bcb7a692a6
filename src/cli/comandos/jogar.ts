import { criarRaiz } from '../../raiz';
import { carregarCatalogo } from '../../wumboss/conteudo';
import { lerComandos } from '../jogar/lerComandos';
import { lerOpcoesDaPartida, OPCOES_DA_PARTIDA } from '../jogar/opcoesDaPartida';
import { resumirMesa } from '../jogar/resumirMesa';
import { SessaoDeTerminal } from '../jogar/SessaoDeTerminal';
import { escolherJogo } from '../jogos';
import type { Subcomando } from '../Subcomando';
import { escrever } from '../Terminal';

/** `wumboss jogar` */
export const subcomando: Subcomando = {
  nome: 'jogar',
  descricao: 'joga em texto, um comando por linha',
  argumentos: ['[JOGO]'],
  opcoes: {
    ...OPCOES_DA_PARTIDA,
    json: { descricao: 'não desenha nada; no fim, escreve o estado em JSON' },
  },
  exemplos: [
    'wumboss jogar',
    'wumboss jogar --mapa minha-sala.csv',
    'wumboss jogar --semente abc --json < comandos.txt',
  ],

  async executar(pedido, terminal) {
    escolherJogo(pedido.argumentos[0]);
    const json = pedido.opcoes.has('json');
    const catalogo = carregarCatalogo();
    const opcoes = lerOpcoesDaPartida(pedido, catalogo, terminal);
    const sessao = new SessaoDeTerminal(criarRaiz(catalogo), opcoes, terminal, json);

    sessao.comecar();
    await lerComandos(terminal, json ? terminal.erros : terminal.saida, sessao);
    if (json) escrever(terminal.saida, JSON.stringify(resumirMesa(sessao.mesa)));
    return 0;
  },
};

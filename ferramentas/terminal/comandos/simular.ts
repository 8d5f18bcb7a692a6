import { setImmediate as darAVez } from 'node:timers/promises';
import { citar, separarPalavras } from '../../../controller/palavras';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { contar } from '../../../view/comum/texto/frases';
import { criarRaiz } from '../../../src/raiz';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';
import { lerOpcoesDaPartida, OPCOES_DA_PARTIDA } from '../jogar/opcoesDaPartida';
import { lerInteiro } from '../lerPedido';
import { ROBOS, simular, type Simulacao } from '../simulacao';
import type { Subcomando } from '../../../src/cli/Subcomando';
import { escrever } from '../../../src/cli/Terminal';
import { lerSemente } from '../../../controller/semente';

const NOMES = [...ROBOS.keys()].join(', ');

/** `wumboss simular` */
export const subcomando: Subcomando = {
  nome: 'simular',
  descricao: 'põe um robô para jogar',
  argumentos: [],
  opcoes: {
    ...OPCOES_DA_PARTIDA,
    partidas: { valor: 'N', descricao: 'joga N partidas, nas sementes S-1 até S-N' },
    robo: { valor: 'R', descricao: `${NOMES} (padrão: esperto)` },
    json: { descricao: 'escreve um objeto JSON por partida, com os comandos' },
  },
  exemplos: [
    'wumboss simular --semente abc',
    'wumboss simular --semente abc --partidas 100 --robo ingenuo',
  ],

  async executar(pedido, terminal) {
    const nome = pedido.opcoes.get('robo') ?? 'esperto';
    const Robo = ROBOS.get(separarPalavras(nome).join(' '));
    if (!Robo) throw new ErroDeOpcao(`Não existe o robô ${citar(nome)}. As opções são: ${NOMES}.`);
    const digitada = pedido.opcoes.get('semente');
    if (digitada === undefined) throw new ErroDeOpcao('Falta a opção --semente S.');
    const partidas = lerInteiro(pedido, 'partidas', 1, 1_000_000);
    const json = pedido.opcoes.has('json');
    const catalogo = carregarCatalogo();
    const opcoes = lerOpcoesDaPartida(pedido, catalogo, terminal);
    const raiz = criarRaiz(catalogo);

    let restam = partidas ?? 1;
    terminal.aoInterromper(() => (restam = 0));
    const placar = { jogadas: 0, vitorias: 0 };
    for (; restam > 0; restam--) {
      placar.jogadas++;
      const semente = partidas ? `${digitada}-${placar.jogadas}` : digitada;
      const jogada = simular(raiz, { ...opcoes, semente: lerSemente(semente) }, new Robo());
      // A resposta repete a semente como foi pedida, para quem a procura entre as linhas.
      const resultado = { ...jogada, semente };
      if (resultado.situacao === 'vitoria') placar.vitorias++;
      escrever(terminal.saida, json ? JSON.stringify(resultado) : descrever(resultado));
      // Sem esta pausa, o Ctrl+C não seria ouvido.
      await darAVez();
    }
    if (partidas && !json) {
      const total = contar(placar.jogadas, 'partida');
      escrever(terminal.saida, `\n${contar(placar.vitorias, 'vitória')} em ${total}.`);
    }
    return 0;
  },
};

function descrever({ semente, situacao, turno, vida, algoz }: Simulacao): string {
  const desfecho = {
    vitoria: `vitória, com ${vida} de vida`,
    derrota: `derrota para ${algoz}`,
    jogando: 'o robô desistiu',
  }[situacao];
  return `${semente}: ${desfecho}, no turno ${turno}.`;
}

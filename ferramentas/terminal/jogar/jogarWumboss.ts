import { ContainerModule } from 'inversify';
import type { TelaDeTerminal } from '../../../controller/terminal/SessaoDeTerminal';
import { ajustesDe, opcoesDe } from '../../../controller/wumboss/ajustes';
import { Partida } from '../../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { PartidaDoSubmundo, Submundo } from '../../../model/wumboss/Submundo';
import type { Mesa } from '../../../src/Mesa';
import { criarRaiz } from '../../../src/raiz';
import { cartucho } from '../../../src/wumboss/cartucho';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';
import { salvarJogo } from '../../../src/wumboss/jogoSalvo';
import { IMPRESSORA, type Impressora } from '../../../view/comum/texto/Impressora';
import { quebrarLinhas } from '../../../view/comum/texto/quebrarLinhas';
import { CONTROLES, HISTORIA } from '../../../view/wumboss/texto/abertura';
import { descreverMochila } from '../../../view/wumboss/texto/descreverEntidades';
import { descreverSala } from '../../../view/wumboss/texto/descreverSala';
import { roteiroDe } from '../../../view/wumboss/texto/roteiro';
import { TelaDeTexto } from '../../../view/wumboss/texto/TelaDeTexto';
import type { Pedido } from '../../../src/cli/Subcomando';
import { escrever, type Terminal } from '../../../src/cli/Terminal';
import { abrirSessao, jogarAteSair, TELA } from './abrirSessao';
import { carregarArquivo, conferirDestino, salvarArquivo } from './arquivoSalvo';
import { conferirComOSalvo, lerOpcoesDaPartida } from './opcoesDaPartida';
import { escreverSemente } from '../../../controller/semente';

/** `wumboss jogar`, no único jogo que salva e carrega partidas. */
export async function jogarWumboss(pedido: Pedido, terminal: Terminal): Promise<void> {
  const json = pedido.opcoes.has('json');
  const [origem, destino] = [pedido.opcoes.get('carregar'), pedido.opcoes.get('salvar')];
  const catalogo = carregarCatalogo();
  const raiz = criarRaiz(catalogo);

  const salvo = origem === undefined ? undefined : carregarArquivo(origem, raiz);
  if (salvo) conferirComOSalvo(pedido, salvo.opcoes, catalogo, terminal);
  const opcoes = salvo?.opcoes ?? lerOpcoesDaPartida(pedido, catalogo, terminal);
  const tela = new ContainerModule(({ bind }) => {
    if (json) bind(TELA).toResolvedValue(telaCalada, [Partida, IMPRESSORA]);
    else bind(TELA).to(TelaDeTexto);
  });
  const plano = { raiz, cartucho, ajustes: ajustesDe(opcoes), tela, retomada: salvo?.modulo };
  const sessao = abrirSessao(plano, pedido, terminal);
  const ocupado = destino !== undefined && conferirDestino(destino, raiz);
  // Quem esquece o --carregar ainda pode desistir, sem trocar a partida antiga por uma vazia.
  const podeSerEngano = ocupado && !salvo && terminal.entrada.isTTY;

  if (!json) apresentar(opcoes, sessao.mesa);
  sessao.comecar();
  if (podeSerEngano) {
    escrever(terminal.erros, `Atenção: esta partida nova vai substituir a de "${destino}".`);
    escrever(terminal.erros, 'Para continuar a antiga, saia sem jogar e use --carregar.');
  }
  try {
    await jogarAteSair(
      sessao,
      (mesa) => resumir(mesa, pedido.opcoes.get('semente')),
      pedido,
      terminal,
    );
  } finally {
    const desistiu = podeSerEngano && sessao.mesa.partida.historico.length === 0;
    if (destino !== undefined && !desistiu) {
      salvarArquivo(destino, salvarJogo(sessao.mesa), raiz);
      if (!json) escrever(terminal.saida, `Partida salva. Continue com --carregar "${destino}".`);
    }
  }
}

function apresentar({ semente, modo, sala }: OpcoesDaPartida, mesa: Mesa<Submundo>): void {
  const impressora = mesa.obter<Impressora>(IMPRESSORA);
  const roteiro = roteiroDe(mesa.partida.jogo, modo);
  const titulo = (roteiro?.titulo ?? cartucho.nome).toUpperCase();
  const historia = roteiro?.historia.map((paragrafo) => `${paragrafo}\n`) ?? [HISTORIA];
  const ficha = `semente ${JSON.stringify(escreverSemente(semente))}, ${sala ? 'sala avulsa' : `modo ${modo}`}`;
  impressora.escrever(`${impressora.pintar(titulo, 'amarelo')} (${ficha})`);
  impressora.escrever(quebrarLinhas([...historia, CONTROLES].join('\n'), impressora.largura, ''));
}

/** Não desenha nada, mas ainda dá as recusas e responde a perguntas. */
function telaCalada(partida: PartidaDoSubmundo, impressora: Impressora): TelaDeTerminal {
  partida.observar('recusou', ({ motivo }) => impressora.reclamar(motivo));
  partida.observar('avisou', ({ texto }) => impressora.escrever(texto));
  partida.observar('olhou', () => impressora.escrever(descreverSala(partida.jogo)));
  partida.observar('abriuMochila', () => impressora.escrever(descreverMochila(partida.jogo.heroi)));
  return { mostrar() {} };
}

/** O que `--json` escreve. Roteiros dependem destes nomes: só se pode acrescentar. */
function resumir({ ajustes, partida: { jogo } }: Mesa<Submundo>, digitada?: string): object {
  const { semente, modo, heroi, dificuldade, sala, aventura } = opcoesDe(ajustes);
  return {
    ...jogo.resumir(),
    semente: digitada ?? semente,
    modo,
    heroi,
    dificuldade,
    mapa: sala?.nome,
    aventura: aventura?.titulo,
    sala: jogo.sala.numero,
    arma: jogo.heroi.arma?.tipo ?? null,
    mochila: jogo.heroi.mochila.map(({ tipo, quantidade }) => ({ tipo, quantidade })),
  };
}

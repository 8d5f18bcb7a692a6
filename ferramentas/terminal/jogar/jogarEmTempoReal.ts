import { Container, ContainerModule } from 'inversify';
import { conferirEscolhas } from '../../../controller/fliperama/OpcaoDoJogo';
import { verboTique } from '../../../controller/fliperama/verbos';
import { O_TEMPO, PAUSAR, verboOlhar } from '../../../controller/terminal/verbos';
import { VERBO } from '../../../controller/tokens';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { Partida } from '../../../model/nucleo/Partida';
import type { Cartucho } from '../../../src/fliperama/Cartucho';
import { CARTUCHOS } from '../../../src/fliperama/cartuchos';
import type { Mesa } from '../../../src/Mesa';
import { novaSemente } from '../../../controller/pagina/novaSemente';
import { IMPRESSORA, type Impressora } from '../../../view/comum/texto/Impressora';
import { TelaDeTiques } from '../../../view/comum/texto/TelaDeTiques';
import type { Opcao, Pedido } from '../../../src/cli/Subcomando';
import { escrever, type Terminal } from '../../../src/cli/Terminal';
import { abrirMapa } from './abrirMapa';
import { abrirSessao, jogarAteSair, TELA } from './abrirSessao';
import { recusarAlheias } from './opcoesDaPartida';
import { lerSemente } from '../../../controller/semente';

/** Acrescenta às opções de um subcomando as de cada jogo em tempo real. */
export function comOpcoesDosJogos(comuns: Record<string, Opcao>): Record<string, Opcao> {
  const todas = { ...comuns };
  for (const { id: jogo, opcoes } of CARTUCHOS) {
    for (const { id, valores } of opcoes) {
      const uso = `em ${jogo}: ${valores.map((valor) => valor.id).join(', ')}`;
      const outra = todas[id];
      todas[id] = { valor: 'V', ...outra, descricao: outra ? `${outra.descricao}; ${uso}` : uso };
    }
  }
  return todas;
}

/** `wumboss jogar JOGO`, nos jogos em que o comando `tique` faz as vezes do relógio. */
export async function jogarEmTempoReal(
  cartucho: Cartucho,
  pedido: Pedido,
  terminal: Terminal,
): Promise<void> {
  const { opcoes } = pedido;
  conferirUso(cartucho, pedido);
  const escolhas = conferirEscolhas(cartucho.opcoes, Object.fromEntries(opcoes));
  const [arquivo, json] = [opcoes.get('mapa'), opcoes.has('json')];
  const { mapa, nome } =
    arquivo === undefined ? {} : abrirMapa(cartucho.formato, arquivo, terminal);
  const semente = lerSemente(opcoes.get('semente') ?? novaSemente());
  const [ajustes, tela] = [{ semente, escolhas, mapa }, moduloDaTela(cartucho, json)];
  const sessao = abrirSessao({ raiz: new Container(), cartucho, ajustes, tela }, pedido, terminal);

  const titulo = `${cartucho.nome.toUpperCase()} (semente ${JSON.stringify(semente)})`;
  if (!json) escrever(terminal.saida, `${titulo}\n${O_TEMPO} Para ver os comandos, "ajuda".`);
  sessao.comecar();
  // Com um arquivo, a opção que escolhe o mapa não vale, e o padrão dela seria uma mentira.
  const usadas = Object.fromEntries(
    cartucho.opcoes.map(({ id, escolheOMapa }) => [id, escolheOMapa && mapa ? null : escolhas[id]]),
  );
  const resumir = ({ partida }: Mesa): object => ({
    ...partida.jogo.resumir(),
    semente: opcoes.get('semente') ?? semente,
    mapa: nome,
    opcoes: usadas,
  });
  await jogarAteSair(sessao, resumir, pedido, terminal);
}

function moduloDaTela(cartucho: Cartucho, calada: boolean): ContainerModule {
  const criarTela = (partida: Partida, impressora: Impressora): TelaDeTiques => {
    const tabuleiro = (): string => cartucho.desenhar?.(partida.jogo, impressora.pintar) ?? '';
    cartucho.narrar?.(partida, (frase) => impressora.escrever(frase));
    return new TelaDeTiques(partida, impressora, tabuleiro, calada);
  };
  return new ContainerModule(({ bind }) => {
    bind(TELA).toResolvedValue(criarTela, [Partida, IMPRESSORA]);
    bind(VERBO).toResolvedValue(verboTique, [Partida]);
    bind(VERBO).toResolvedValue(verboOlhar, [TELA]);
    bind(VERBO).toConstantValue(PAUSAR);
  });
}

function conferirUso({ id: jogo, opcoes: suas }: Cartucho, pedido: Pedido): void {
  const { opcoes } = pedido;
  if (opcoes.has('salvar') || opcoes.has('carregar')) {
    throw new ErroDeOpcao(
      `O jogo ${jogo} não salva nem carrega partidas: --salvar e --carregar são do wumboss. ` +
        'Para repetir uma partida, use a mesma --semente e os mesmos comandos.',
    );
  }
  // Um roteiro feito para todos os jogos pode pedir a todos o modo clássico.
  const modo = opcoes.get('modo') === 'classico' ? ['modo'] : [];
  recusarAlheias(jogo, pedido, ['semente', 'mapa', 'json', ...modo, ...suas.map(({ id }) => id)]);
  const rival = suas.find(({ id, escolheOMapa }) => escolheOMapa && opcoes.has(id));
  if (rival && opcoes.has('mapa'))
    throw new ErroDeOpcao(`Use --${rival.id} ou --mapa, e não os dois.`);
}

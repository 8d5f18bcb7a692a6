import { RoboEsperto } from '../../model/wumboss/robos/RoboEsperto';
import { criarPartida } from '../../src/biblioteca';
import { criarRaiz } from '../../src/raiz';
import { simular } from '../../ferramentas/terminal/simulacao';
import { custoDe, revezar } from './processador';
import { numero, type Linha } from './tabela';

const META = { ms: 50, turno: 500, longe: 5000 };

/** Uma vitória de robô sem o último lance, depois das esperas que faltam para chegar ao turno. */
function partidaNoTurno(modo: string, turno: number) {
  const opcoes = { semente: 'bancada-1', modo };
  const vitoria = simular(criarRaiz(), opcoes, new RoboEsperto());
  const aberta = criarPartida(opcoes);
  for (let i = vitoria.turno - 1; i < turno; i++) aberta.enviar('esperar');
  vitoria.comandos.slice(0, -1).forEach(aberta.enviar);
  const { situacao, turno: atual } = aberta.jogo;
  if (situacao !== 'jogando' || atual !== turno) throw new Error(`Não cheguei ao turno ${turno}.`);
  return aberta;
}

/** O custo de um `desfazer`. O lance desfeito é jogado de novo, para a rodada seguinte. */
function custoDeDesfazer({ jogo, partida, enviar }: ReturnType<typeof criarPartida>): number {
  const { turno, comando } = partida.historico.at(-1)!;
  const custo = custoDe(() => enviar('desfazer'));
  if (jogo.turno !== turno) throw new Error(`O desfazer não voltou ao turno ${turno}.`);
  partida.executar(comando);
  return custo;
}

/** Mede o `desfazer` em cada modo: em uma partida curta, em uma longa e logo depois de carregar. */
export async function medirDesfazer(): Promise<Linha[]> {
  const linhas: Linha[] = [];
  for (const modo of ['classico', 'expedicao']) {
    const [curta, longa] = [partidaNoTurno(modo, META.turno), partidaNoTurno(modo, META.longe)];
    const salvo = curta.salvar();
    const [perto, longe, carregada] = await revezar(
      () => custoDeDesfazer(curta),
      () => custoDeDesfazer(longa),
      () => custoDeDesfazer(criarPartida({ salvo })),
    );
    const emMs = (medida: string, ms: number): Linha => ({
      medida: `${medida} (${modo})`,
      valor: `${numero(ms)} ms`,
      meta: `< ${META.ms} ms`,
      cumpriu: ms < META.ms,
    });
    linhas.push(
      emMs(`Desfazer no turno ${META.turno}`, perto),
      emMs('O mesmo, logo depois de carregar', carregada),
      {
        medida: `Desfazer no turno ${numero(META.longe)} (${modo})`,
        valor: `${numero(longe / perto, 1)}× (${numero(longe)} ms)`,
        meta: `≤ ${META.longe / META.turno}×`,
        cumpriu: longe / perto <= META.longe / META.turno,
      },
    );
  }
  return linhas;
}

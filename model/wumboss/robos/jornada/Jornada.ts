import { daParaFicar } from '../Alcance';
import type { Ensaio, Volta } from '../Ensaio';
import { Fila } from '../Fila';
import type { Plano } from '../planejar';
import { Balanco } from './Balanco';
import { achadosEm } from './fatos';
import { Piloto, type Gesto } from './Piloto';
import { listarTarefas, type Tarefa } from './tarefas';

/** Depois de experimentar tantas jogadas, ele fica com o que tiver. */
const PACIENCIA = 120_000;
/** Quantas vezes ele repete uma tarefa. Sem isto, nunca sairia de perto de uma fonte de moedas. */
const REPETICOES = 8;

/**
 * O que uma tarefa rendeu, do melhor ao pior: um ganho, uma mudança que ele não entende, um ganho
 * em troca de uma perda, ou nada que se veja. Só o primeiro não é uma aposta.
 */
const RESULTADOS = ['ganho', 'mudanca', 'troca', 'palpite'] as const;

/** Um ponto da aventura a que o robô sabe chegar. */
interface Etapa {
  readonly voltar: Volta;
  readonly balanco: Balanco;
  /** Tudo o que já esteve ao alcance, daqui para trás. */
  readonly conhecidos: ReadonlySet<string>;
  /** O nome de cada tarefa feita até aqui. */
  readonly feitas: readonly string[];
  readonly resultado: (typeof RESULTADOS)[number];
}

/**
 * Ensaia uma aventura inteira. O que só traz ganho, como pegar um item ou abrir um portão, ele faz
 * logo. O resto, como gastar as moedas, é uma aposta: fica para quando não houver mais o que fazer
 * e, se ela der em nada, ele volta no tempo e faz outra.
 */
export class Jornada {
  private readonly piloto: Piloto;
  private readonly fracassos = new Set<string>();
  private readonly limite: number;

  /** @param ensaio - Onde ensaiar. Ele termina como começou. */
  constructor(private readonly ensaio: Ensaio) {
    this.piloto = new Piloto(ensaio);
    this.limite = ensaio.jogadas + PACIENCIA;
  }

  /** Os comandos que vencem ou, se ele não os achou, os que vão mais longe. */
  planejar(): Plano {
    const balanco = new Balanco(this.ensaio.jogo);
    const [voltar, conhecidos] = [this.piloto.marcar(), new Set(balanco.achados)];
    let melhor: Etapa = { voltar, balanco, conhecidos, feitas: [], resultado: 'ganho' };
    const vistas = new Set<string>();
    const fila = new Fila<{ etapa: Etapa; desvios: number }>();
    fila.por({ etapa: melhor, desvios: 0 }, 0);

    for (let vez = fila.tirar(); vez && !this.acabou; vez = fila.tirar()) {
      if (vistas.has(vez.etapa.balanco.assinatura)) continue;
      const { etapa, apostas } = this.colher(vez.etapa);
      if (this.venceu || etapa.conhecidos.size > melhor.conhecidos.size) melhor = etapa;
      const repetida = vistas.has(etapa.balanco.assinatura);
      vistas.add(vez.etapa.balanco.assinatura).add(etapa.balanco.assinatura);
      if (repetida) continue;
      // São tentados primeiro os caminhos que menos vezes se desviam da aposta preferida.
      const ineditas = apostas.filter(({ balanco }) => !vistas.has(balanco.assinatura));
      for (const [lugar, aposta] of ineditas.sort(compararApostas).entries()) {
        const desvios = vez.desvios + (lugar > 0 || aposta.resultado === 'palpite' ? 1 : 0);
        // A fração só desempata, a favor de quem já foi mais longe.
        fila.por({ etapa: aposta, desvios }, desvios + 1 / (1 + aposta.conhecidos.size));
      }
    }
    melhor.voltar();
    const plano = { comandos: [...this.piloto.comandos], completo: this.venceu };
    voltar();
    return plano;
  }

  private get venceu(): boolean {
    return this.ensaio.jogo.situacao === 'vitoria';
  }

  private get acabou(): boolean {
    return this.venceu || this.ensaio.jogadas > this.limite;
  }

  /** Faz tudo o que é ganho certo, e devolve aonde chegou e as apostas que sobraram. */
  private colher(etapa: Etapa): { etapa: Etapa; apostas: Etapa[] } {
    const tentadas = new Set<string>();
    let apostas: Etapa[] = [];
    let rendeu = false;
    etapa.voltar();
    let tarefas = listarTarefas(this.ensaio, etapa.balanco.alcance, etapa.conhecidos);
    while (!this.acabou) {
      const tarefa = tarefas.find(({ nome }) => !tentadas.has(nome));
      if (!tarefa && !rendeu) break;
      if (!tarefa) {
        // O que não deu certo antes do último ganho pode dar agora.
        tentadas.clear();
        [apostas, rendeu] = [[], false];
        continue;
      }
      tentadas.add(tarefa.nome);
      const desfechos = this.tentar(tarefa, etapa);
      const [ganho, outro] = desfechos.filter(({ resultado }) => resultado === 'ganho');
      // Escolher um de dois presentes também é apostar.
      if (ganho && !outro) {
        [etapa, rendeu] = [ganho, true];
        etapa.voltar();
        tentadas.delete(tarefa.nome);
        tarefas = listarTarefas(this.ensaio, etapa.balanco.alcance, etapa.conhecidos);
      } else apostas.push(...desfechos);
    }
    return { etapa, apostas };
  }

  /** Aonde leva cada jeito de fazer uma tarefa. Se um deles vence, só ele é devolvido. */
  private tentar(tarefa: Tarefa, antes: Etapa): Etapa[] {
    if (antes.feitas.filter((nome) => nome === tarefa.nome).length >= REPETICOES) return [];
    const ocasiao = tarefa.ocasiao?.();
    if (ocasiao && this.fracassos.has(ocasiao)) return [];

    const desfechos: Etapa[] = [];
    for (const gestos of tarefa.jeitos()) {
      const desfecho = this.cumprir(gestos, tarefa.nome, antes);
      const { venceu } = this;
      antes.voltar();
      if (desfecho && venceu) return [{ ...desfecho, resultado: 'ganho' }];
      if (desfecho) desfechos.push(desfecho);
    }
    if (ocasiao && desfechos.length === 0) this.fracassos.add(ocasiao);
    return desfechos;
  }

  private cumprir(gestos: readonly Gesto[], nome: string, antes: Etapa): Etapa | undefined {
    const { piloto } = this;
    if (!gestos.every((gesto) => this.venceu || piloto.fazer(gesto))) return undefined;
    const { balanco, confere } = this.conferirPortoes(antes.conhecidos);
    const novos = confere ? balanco.achados.filter((achado) => !antes.conhecidos.has(achado)) : [];
    const ganhou = novos.length > 0 || balanco.ganhouDesde(antes.balanco);
    const perdeu = balanco.perdeuDesde(antes.balanco);
    const mexeu = confere && balanco.mundo !== antes.balanco.mundo && !antes.feitas.includes(nome);
    const semGanho = mexeu && !perdeu ? 'mudanca' : 'palpite';
    return {
      voltar: piloto.marcar(),
      balanco,
      conhecidos: new Set([...antes.conhecidos, ...novos]),
      feitas: [...antes.feitas, nome],
      resultado: ganhou ? (perdeu ? 'troca' : 'ganho') : semGanho,
    };
  }

  /** Um portão novo pode se fechar assim que o herói sai do lugar: o jeito de saber é ir até ele. */
  private conferirPortoes(conhecidos: ReadonlySet<string>): { balanco: Balanco; confere: boolean } {
    const { piloto, ensaio } = this;
    const balanco = new Balanco(ensaio.jogo);
    const portoes = balanco.alcance.lugares
      .filter((lugar) => daParaFicar(lugar) && lugar.celula.terreno.fiosQueChegam > 0)
      .filter((lugar) => achadosEm(lugar).some((achado) => !conhecidos.has(achado)));
    if (portoes.length === 0 || this.venceu) return { balanco, confere: true };

    const voltar = piloto.marcar();
    for (const { sala, celula } of portoes) {
      const chegou = piloto.fazer({ sala, casa: celula.posicao });
      if (chegou) return { balanco: new Balanco(ensaio.jogo), confere: true };
      voltar();
    }
    return { balanco, confere: false };
  }
}

/** Vem antes a aposta que abre mais caminho, depois a mais barata, depois a que dá mais força. */
function compararApostas(a: Etapa, b: Etapa): number {
  return (
    b.conhecidos.size - a.conhecidos.size ||
    RESULTADOS.indexOf(a.resultado) - RESULTADOS.indexOf(b.resultado) ||
    b.balanco.valor - a.balanco.valor
  );
}

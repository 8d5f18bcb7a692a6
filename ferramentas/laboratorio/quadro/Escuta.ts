import { ContainerModule } from 'inversify';
import { Controle } from '../../../controller/Controle';
import { Interpretador } from '../../../controller/Interpretador';
import type { ClasseDeEntidade } from '../../../model/nucleo/Entidade';
import { Partida } from '../../../model/nucleo/Partida';
import { quemChamou } from './quemChamou';
import type { Relato } from './Relato';
import { resumirDados } from './resumirDados';

/**
 * Acompanha cada comando pelo controle, pelo modelo e pelos observadores. Ela embrulha os métodos
 * dos objetos de verdade, assim que o contêiner os cria, e por isso o jogo nem sabe que ela existe.
 */
export class Escuta {
  /** Ponha-o em cada partida. */
  readonly modulo = new ContainerModule(({ onActivation }) => {
    onActivation(Controle, (_contexto, controle) => this.ouvirControle(controle));
    onActivation(Interpretador, (_contexto, leitor) => this.ouvirInterpretador(leitor));
    onActivation<Partida>(Partida, (_contexto, partida) => this.ouvirPartida(partida));
  });
  private aberto: Relato | undefined;
  /** Os observadores já chamados pelo evento que está sendo publicado. */
  private chamados: string[] | undefined;
  private nasRegras = false;

  /** @param contar - Recebe cada relato, depois de pronto. */
  constructor(private readonly contar: (relato: Relato) => void) {}

  /** Passa a anotar os métodos desta classe que as regras chamam. */
  acompanhar({ name, prototype }: ClasseDeEntidade): void {
    for (const [nome, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (nome === 'constructor' || typeof value !== 'function') continue;
      const anotar = (): void => {
        if (this.nasRegras && !this.chamados) incluir(this.relato.ganchos, `${name}.${nome}`);
      };
      prototype[nome] = function (this: unknown, ...argumentos: unknown[]) {
        anotar();
        return value.apply(this, argumentos);
      };
    }
  }

  /** Um relato dura até o código em curso terminar, ou até chegar outro comando. */
  private get relato(): Relato {
    if (!this.aberto) queueMicrotask(() => this.fechar());
    return (this.aberto ??= { origem: '', texto: '', ganchos: [], eventos: [] });
  }

  private fechar(): void {
    if (this.aberto) this.contar(this.aberto);
    this.aberto = undefined;
  }

  private ouvirControle(controle: Controle): Controle {
    const enviar = controle.enviar.bind(controle);
    controle.enviar = (texto) => {
      this.fechar();
      Object.assign(this.relato, { origem: quemChamou(), texto });
      enviar(texto);
    };
    return controle;
  }

  private ouvirInterpretador(interpretador: Interpretador): Interpretador {
    const interpretar = interpretador.interpretar.bind(interpretador);
    interpretador.interpretar = (texto) => {
      const comando = interpretar(texto);
      const campos = Object.entries(comando).map(
        ([nome, valor]) => `${nome}: ${JSON.stringify(valor)}`,
      );
      this.relato.comando ??= campos.join('\n');
      return comando;
    };
    return interpretador;
  }

  private ouvirPartida(partida: Partida): Partida {
    const [executar, observar] = [partida.executar.bind(partida), partida.observar.bind(partida)];
    partida.executar = (comando) => {
      this.nasRegras = true;
      try {
        return (this.relato.aceito = executar(comando));
      } finally {
        this.nasRegras = false;
      }
    };
    partida.observar = (tipo, observador) => {
      const quem = quemChamou();
      return observar(tipo, (dados) => {
        if (this.chamados) incluir(this.chamados, quem);
        observador(dados);
      });
    };
    // Só o emissor vê também o evento que ninguém observa.
    const emissor = partida['emissor'];
    const emitir = emissor.emit;
    emissor.emit = (tipo: string, dados?: unknown) => {
      const deFora = this.chamados;
      this.chamados = [];
      this.relato.eventos.push({ tipo, dados: resumirDados(dados), observadores: this.chamados });
      try {
        emitir(tipo, dados);
      } finally {
        this.chamados = deFora;
      }
    };
    return partida;
  }
}

function incluir(lista: string[], nome: string): void {
  if (!lista.includes(nome)) lista.push(nome);
}

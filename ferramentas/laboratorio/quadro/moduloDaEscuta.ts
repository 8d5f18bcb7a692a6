import { ContainerModule, type Newable } from 'inversify';
import { Controle } from '../../../controller/Controle';
import { Interpretador } from '../../../controller/Interpretador';
import type { Comando } from '../../../model/nucleo/Comando';
import { Entidade } from '../../../model/nucleo/Entidade';
import { Partida, type EventosDe } from '../../../model/nucleo/Partida';
import { Submundo } from '../../../model/wumboss/Submundo';
import { OBSERVADOR } from '../../../src/tokens';
import { ENVIAR, type Enviar } from '../../../view/tokens';
import type { Escuta } from './Escuta';
import type { Recepcao } from './Recepcao';

type Eventos = EventosDe<Submundo>;

/** Troca a partida e o controle por subclasses que contam à escuta tudo o que fazem. */
export function moduloDaEscuta(escuta: Escuta, recepcao: Recepcao): ContainerModule {
  class PartidaEscutada extends Partida<Submundo> {
    override executar(comando: Comando): boolean {
      for (const { vigia } of [this.jogo, this.jogo.sala]) {
        vigia.escutar((autor, gancho) => autor instanceof Entidade && escuta.gancho(autor, gancho));
      }
      return escuta.jogada(() => super.executar(comando));
    }

    override observar<Tipo extends keyof Eventos>(
      tipo: Tipo,
      observador: (dados: Eventos[Tipo]) => void,
    ): () => void {
      const cracha = recepcao.observador;
      return super.observar(tipo, (dados) => {
        escuta.observador(cracha.arquivo);
        observador(dados);
      });
    }

    override publicar(tipo: string, dados: unknown): void {
      escuta.evento(tipo, dados, () => super.publicar(tipo as never, dados as never));
    }

    override publicarAnuncios(): void {
      for (const { tipo, dados } of this.jogo.recolherAnuncios()) this.publicar(tipo, dados);
    }
  }

  class ControleEscutado extends Controle {
    private readonly cracha = recepcao.receberRemetente();

    constructor(
      private readonly leitor: Interpretador,
      partida: Partida,
    ) {
      super(leitor, partida);
    }

    override enviar(texto: string): void {
      escuta.comando({ origem: this.cracha.arquivo, texto, comando: ler(texto, this.leitor) });
      super.enviar(texto);
    }
  }

  // Nada aqui é `Singleton`: a recepção precisa saber de cada pedido, e cada remetente tem o seu controle.
  return new ContainerModule(({ rebind, onActivation }) => {
    let unica: PartidaEscutada | undefined;
    const entregar = (jogo: Submundo): Partida => {
      recepcao.receberObservador();
      return (unica ??= new PartidaEscutada(jogo));
    };
    rebind<Partida>(Partida).toResolvedValue(entregar, [Submundo]).inTransientScope();
    rebind(Controle)
      .toResolvedValue(
        (leitor: Interpretador, partida: Partida) => new ControleEscutado(leitor, partida),
        [Interpretador, Partida],
      )
      .inTransientScope();
    rebind<Enviar>(ENVIAR)
      .toResolvedValue((controle: Controle) => (texto) => controle.enviar(texto), [Controle])
      .inTransientScope();
    for (const servico of [OBSERVADOR, ...(recepcao.arquivos.keys() as Iterable<Newable>)]) {
      onActivation(servico, (_contexto, objeto) => {
        recepcao.identificar(objeto);
        return objeto;
      });
    }
  });
}

/** Os campos do comando, um por linha; `undefined` se o texto não é entendido. */
function ler(texto: string, leitor: Interpretador): string | undefined {
  try {
    const campos = Object.entries(leitor.interpretar(texto));
    return campos.map(([nome, valor]) => `${nome}: ${JSON.stringify(valor)}`).join('\n');
  } catch {
    return undefined;
  }
}

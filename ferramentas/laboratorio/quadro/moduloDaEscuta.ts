import { ContainerModule, type Newable, type ResolutionContext } from 'inversify';
import { Controle } from '../../../controller/Controle';
import { Interpretador } from '../../../controller/Interpretador';
import type { Portaria } from '../../../controller/wumboss/Escrivao';
import type { Comando } from '../../../model/nucleo/Comando';
import { Partida, type EventosDe } from '../../../model/nucleo/Partida';
import { Submundo } from '../../../model/wumboss/Submundo';
import { OBSERVADOR } from '../../../src/tokens';
import { comEscrivao } from '../../../src/wumboss/extensoes/escrivao';
import { ENVIAR, type Enviar } from '../../../view/tokens';
import type { Escuta } from './Escuta';
import type { Recepcao } from './Recepcao';

type Eventos = EventosDe<Submundo>;

const ESCRIVAO = 'controller/wumboss/Escrivao.ts';

/** Troca a partida por uma subclasse, e embrulha o controle: os dois contam à escuta o que fazem. */
export function moduloDaEscuta(escuta: Escuta, recepcao: Recepcao): ContainerModule {
  class PartidaEscutada extends Partida<Submundo> {
    override executar(comando: Comando): boolean {
      for (const { vigia } of [this.jogo, this.jogo.sala]) {
        vigia.escutar((autor, gancho) => escuta.gancho(autor, gancho));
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
      const publicar = (): void => super.publicar(tipo as never, dados as never);
      // O `pediu` só repete o comando, que o relato já traz.
      if (tipo === 'pediu') publicar();
      else escuta.evento(tipo, dados, publicar);
    }

    override publicarAnuncios(): void {
      for (const { tipo, dados } of this.jogo.recolherAnuncios()) this.publicar(tipo, dados);
    }
  }

  /** Trocar o `Controle` tira dele o escrivão, que aqui é posto de volta, e de crachá. */
  function abrirPortaria(mesa: ResolutionContext): Portaria {
    const controle = new Controle(mesa.get(Interpretador), mesa.get(Partida));
    const cumprir = (texto: string): void => {
      recepcao.receberObservador();
      controle.enviar(texto);
    };
    const escrivao = comEscrivao(mesa, { enviar: cumprir });
    // Ele se inscreve ao nascer, e de novo antes de cada verbo que vigia.
    recepcao.observador.arquivo = ESCRIVAO;
    recepcao.receberObservador();
    return {
      enviar(texto) {
        recepcao.receberObservador({ arquivo: ESCRIVAO });
        escrivao.enviar(texto);
      },
    };
  }

  // Nada aqui é `Singleton`: a recepção precisa saber de cada pedido, e cada remetente tem o seu controle.
  return new ContainerModule(({ rebind, onActivation }) => {
    let unica: PartidaEscutada | undefined;
    const entregar = (jogo: Submundo): Partida => {
      recepcao.receberObservador();
      return (unica ??= new PartidaEscutada(jogo));
    };
    rebind<Partida>(Partida).toResolvedValue(entregar, [Submundo]).inTransientScope();
    let portaria: Portaria | undefined;
    const atender = (mesa: ResolutionContext): Portaria => {
      const controle = (portaria ??= abrirPortaria(mesa));
      // Ao desfazer, os lances são repetidos em uma partida que ninguém observa. Nem o inspetor.
      if (mesa.get(Partida) !== unica) return controle;
      const [leitor, cracha] = [mesa.get(Interpretador), recepcao.receberRemetente()];
      return {
        enviar(texto) {
          escuta.comando({ origem: cracha.arquivo, texto, comando: ler(texto, leitor) });
          controle.enviar(texto);
        },
      };
    };
    rebind<Portaria>(Controle).toDynamicValue(atender).inTransientScope();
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

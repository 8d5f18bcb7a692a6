import 'reflect-metadata';
import { Container, ContainerModule, type ServiceIdentifier } from 'inversify';
import { Controle } from '../../controller/Controle';
import { InterpretadorDeJogadores } from '../../controller/fliperama/InterpretadorDeJogadores';
import { conferirEscolhas } from '../../controller/fliperama/OpcaoDoJogo';
import { Interpretador } from '../../controller/Interpretador';
import type { Sessao } from '../../controller/Sessao';
import { VERBO } from '../../controller/tokens';
import type { Verbo } from '../../controller/Verbo';
import { verbosDaSessao } from '../../controller/verbosDaSessao';
import type { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';
import { Partida } from '../../model/nucleo/Partida';
import { ENVIAR, PARTIDA, type Enviar } from '../../view/tokens';
import { OBSERVADOR } from '../tokens';
import type { Ajustes, Cartucho } from './Cartucho';

/** Como a `Mesa` do Wumboss, mas para qualquer cartucho: uma partida, em um contêiner só dela. */
export class MesaEmTempoReal<J extends JogoEmTempoReal = JogoEmTempoReal> {
  /** Os ajustes desta partida, já conferidos e completos. */
  readonly ajustes: Ajustes;
  /** O modelo. */
  readonly partida: Partida<J>;
  private readonly conteiner: Container;

  /**
   * @param cartucho - O jogo.
   * @param pedido - Que partida montar. Se as escolhas não servem, lança `ErroDeOpcao`.
   * @param sessao - Quem atende `recomecar` e `sair`.
   * @param raiz - O contêiner com o que dura mais que uma partida, se as telas precisarem.
   */
  constructor(
    readonly cartucho: Cartucho<J>,
    pedido: Ajustes,
    sessao: Sessao,
    raiz?: Container,
  ) {
    this.ajustes = { ...pedido, escolhas: conferirEscolhas(cartucho.opcoes, pedido.escolhas) };
    this.partida = new Partida(cartucho.criar(this.ajustes));
    this.conteiner = new Container({ parent: raiz, defaultScope: 'Singleton' });
    this.conteiner.load(this.moduloDoControle(sessao));
  }

  /** Encaixa as telas e os verbos a mais, cria os observadores e conta a eles como tudo começa. */
  comecar(...modulos: ContainerModule[]): void {
    this.conteiner.load(...modulos);
    this.conteiner.getAll(OBSERVADOR, { optional: true });
    this.partida.comecar();
  }

  /** Cumpre um comando em texto. */
  enviar(texto: string): void {
    this.obter(Controle).enviar(texto);
  }

  /** Um serviço desta partida. É para uso de `src/`: as outras camadas recebem tudo por injeção. */
  obter<T>(identificador: ServiceIdentifier<T>): T {
    return this.conteiner.get(identificador);
  }

  /** Dispensa os observadores e desmonta os serviços, chamando o `@preDestroy` de cada um. */
  encerrar(): void {
    this.partida.encerrar();
    this.conteiner.unbindAll();
  }

  private moduloDoControle(sessao: Sessao): ContainerModule {
    const { verbos, jogadores = 1 } = this.cartucho;
    return new ContainerModule(({ bind }) => {
      for (const verbo of [...verbos, ...verbosDaSessao(sessao)])
        bind(VERBO).toConstantValue(verbo);
      bind(Interpretador).toResolvedValue(
        (todos: Verbo[]) => new InterpretadorDeJogadores(todos, jogadores),
        [{ serviceIdentifier: VERBO, isMultiple: true }],
      );
      bind(Controle).toSelf();
      bind(Partida).toConstantValue(this.partida);
      bind(PARTIDA).toService(Partida);
      bind<Enviar>(ENVIAR).toConstantValue((texto) => this.enviar(texto));
    });
  }
}

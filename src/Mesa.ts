import { Container, ContainerModule, type ServiceIdentifier } from 'inversify';
import { Controle } from '../controller/Controle';
import type { Ajustes, Pedido } from '../controller/fliperama/Ajustes';
import type { Sessao } from '../controller/Sessao';
import { VERBO } from '../controller/tokens';
import { verbosDaSessao } from '../controller/verbosDaSessao';
import type { Jogo } from '../model/nucleo/Jogo';
import { Partida } from '../model/nucleo/Partida';
import { ENVIAR, PARTIDA, type Enviar } from '../view/tokens';
import { encaixar } from './encaixar';
import type { Cartucho } from './fliperama/Cartucho';
import { OBSERVADOR } from './tokens';

/**
 * Uma partida com tudo o que a cerca, em um contêiner só dela, filho da raiz. Para recomeçar,
 * encerra-se a mesa e monta-se outra: nada da partida antiga sobra para atrapalhar.
 */
export class Mesa<J extends Jogo = Jogo> {
  /** O pedido desta partida, já conferido e completo. */
  readonly ajustes: Ajustes;
  /** O modelo. */
  readonly partida: Partida<J>;
  private readonly conteiner: Container;

  /**
   * @param raiz - O contêiner com o que dura mais que uma partida.
   * @param cartucho - O jogo.
   * @param pedido - Que partida montar.
   * @param sessao - Quem atende `recomecar` e `sair`.
   * @param telas - Os módulos do navegador ou do terminal. Sem nenhum, o jogo roda às cegas.
   */
  constructor(
    raiz: Container,
    readonly cartucho: Cartucho<J>,
    pedido: Pedido,
    sessao: Sessao,
    ...telas: ContainerModule[]
  ) {
    const { ajustes, modulos } = encaixar(cartucho, pedido, raiz);
    this.ajustes = ajustes;
    this.conteiner = this.criarConteiner(raiz);
    for (const modulo of [...modulos, moduloDoControle(sessao), ...telas]) {
      this.conteiner.load(modulo);
      // Com a lista dos módulos, o `desfazer` constrói esta mesma caverna outra vez.
      this.conteiner.bind(ContainerModule).toConstantValue(modulo);
    }
    this.partida = this.conteiner.get<Partida<J>>(Partida);
  }

  /** Cria os observadores e conta a eles como a partida começa. */
  comecar(): void {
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

  /** O contêiner da partida. O que ele não tem, pede à raiz. */
  protected criarConteiner(raiz: Container): Container {
    return new Container({ parent: raiz, defaultScope: 'Singleton' });
  }
}

/** Liga o controle ao modelo, e dá às telas os dois fios de que elas precisam. */
function moduloDoControle(sessao: Sessao): ContainerModule {
  return new ContainerModule(({ bind }) => {
    for (const verbo of verbosDaSessao(sessao)) bind(VERBO).toConstantValue(verbo);
    bind(Controle).toSelf();
    bind(PARTIDA).toService(Partida);
    bind<Enviar>(ENVIAR).toResolvedValue(
      (controle: Controle) => (texto: string) => controle.enviar(texto),
      [Controle],
    );
  });
}

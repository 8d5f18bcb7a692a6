import { Container, ContainerModule, type ServiceIdentifier } from 'inversify';
import { Controle } from '../controller/Controle';
import { Interpretador } from '../controller/Interpretador';
import type { Sessao } from '../controller/Sessao';
import { VERBO } from '../controller/tokens';
import { verbosDaSessao } from '../controller/verbosDaSessao';
import type { Catalogo } from '../model/nucleo/Catalogo';
import { Partida } from '../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../model/wumboss/Peca';
import type { PartidaDoSubmundo } from '../model/wumboss/Submundo';
import { ENVIAR, PARTIDA, type Enviar } from '../view/tokens';
import { CATALOGO, OBSERVADOR } from './tokens';
import { conferirOpcoes } from './wumboss/conferirOpcoes';
import { moduloDoSubmundo } from './wumboss/moduloDoSubmundo';

/** Cada arquivo desta pasta exporta um `modulo`, que entra em toda partida. */
const EXTENSOES = import.meta.glob<ContainerModule>('./wumboss/extensoes/*.ts', {
  eager: true,
  import: 'modulo',
});

/**
 * Uma partida com tudo o que a cerca, em um contêiner só dela, filho da raiz. Para recomeçar,
 * encerra-se a mesa e monta-se outra: nada da partida antiga sobra para atrapalhar.
 */
export class Mesa {
  /** As opções desta partida, já conferidas. */
  readonly opcoes: OpcoesDaPartida;
  /** O modelo. */
  readonly partida: PartidaDoSubmundo;
  private readonly conteiner: Container;

  /**
   * @param raiz - O contêiner com o que dura mais que uma partida.
   * @param pedido - Que partida montar.
   * @param sessao - Quem atende `recomecar` e `sair`.
   * @param telas - Os módulos do navegador ou do terminal. Sem nenhum, o jogo roda às cegas.
   */
  constructor(
    raiz: Container,
    pedido: OpcoesDaPartida,
    sessao: Sessao,
    ...telas: ContainerModule[]
  ) {
    const catalogo = raiz.get<Catalogo<Peca>>(CATALOGO);
    const { opcoes, modo } = conferirOpcoes(pedido, catalogo);
    const modulos = [moduloDoSubmundo(opcoes, catalogo), modo.modulo, ...Object.values(EXTENSOES)];
    this.opcoes = opcoes;
    this.conteiner = this.criarConteiner(raiz);
    for (const modulo of [...modulos, moduloDoControle(sessao), ...telas]) {
      this.conteiner.load(modulo);
      // Com a lista dos módulos, o `desfazer` constrói esta mesma caverna outra vez.
      this.conteiner.bind(ContainerModule).toConstantValue(modulo);
    }
    this.partida = this.conteiner.get<PartidaDoSubmundo>(Partida);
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
    bind(Interpretador).toSelf();
    bind(Controle).toSelf();
    bind(PARTIDA).toService(Partida);
    bind<Enviar>(ENVIAR).toResolvedValue(
      (controle: Controle) => (texto: string) => controle.enviar(texto),
      [Controle],
    );
  });
}

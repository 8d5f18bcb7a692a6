import { wrap, type Remote } from 'comlink';
import { diferenca, type Projeto } from '../../projeto/Projeto';
import type { Servicos } from '../tipos/principal';
import type { Pecas } from './Pecas';

type Argumentos<F> = F extends (projeto: Projeto, ...resto: infer A) => unknown ? A : never;
type Resposta<F> = F extends (...tudo: never[]) => infer R ? Awaited<R> : never;

interface Ligacao {
  readonly servicos: Remote<Servicos>;
  readonly quebrou: Promise<never>;
}

/** Um objeto que mora em um worker e guarda uma cópia do projeto. Só as mudanças viajam. */
export class Operario<T> {
  private ligacao: Promise<Ligacao> | undefined;
  private enviado: Projeto = new Map();

  constructor(
    private readonly pecas: Pecas,
    private readonly papel: 'tradutor' | 'consultor',
  ) {}

  /** Chama um método do objeto. O worker é ligado no primeiro pedido. */
  async pedir<M extends keyof T & string>(
    metodo: M,
    projeto: Projeto,
    ...argumentos: Argumentos<T[M]>
  ): Promise<Resposta<T[M]>> {
    const copia = new Map(projeto);
    const { servicos, quebrou } = await (this.ligacao ??= this.ligar().catch((erro) =>
      this.desistir(erro),
    ));
    const mudancas = diferenca(this.enviado, copia);
    this.enviado = copia;
    const resposta = servicos.pedir(mudancas, metodo, argumentos);
    return (await Promise.race([resposta, quebrou])) as Resposta<T[M]>;
  }

  private async ligar(): Promise<Ligacao> {
    const [worker, dados] = await Promise.all([
      this.pecas.worker('typescript'),
      this.pecas.texto(this.papel),
    ]);
    const quebrou = new Promise<never>((_, falhar) => {
      worker.onerror = ({ message }) => {
        worker.terminate();
        falhar(new Error(`O compilador não funcionou neste navegador (${message}).`));
      };
    }).catch((erro) => this.desistir(erro));
    const servicos = wrap<Servicos>(worker);
    void servicos.ser(this.papel, dados);
    return { servicos, quebrou };
  }

  /** O próximo pedido recomeça do zero. */
  private desistir(erro: unknown): never {
    this.ligacao = undefined;
    this.enviado = new Map();
    throw erro;
  }
}

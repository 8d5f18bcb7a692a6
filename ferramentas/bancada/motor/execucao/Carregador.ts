import { ErroExplicado, PREFIXO_NA_PILHA } from './falhas';
import { emOrdem, type Glob, type Modulo, type Modulos } from './Programa';
import type { Vigia } from './Vigia';

type Exportacoes = Record<string, unknown>;

interface Instancia {
  exports: Exportacoes;
  iniciada?: boolean;
  pendente?: Promise<void>;
  erro?: { readonly causa: unknown };
}

/** O que os módulos recebem de quem os hospeda. */
export interface Ambiente {
  readonly vigia: Vigia;
  /** Recebe cada CSS importado. Sem tela, ele é ignorado. */
  readonly aplicarEstilo?: (css: string) => void;
}

const META = { env: { DEV: true, PROD: false, SSR: false, MODE: 'development', BASE_URL: '/' } };

/** Roda módulos na ordem em que o navegador os rodaria. Não usa o DOM: serve também no Node. */
export class Carregador {
  private readonly modulos = new Map<string, Modulo>();
  private readonly instancias = new Map<string, Instancia>();

  constructor(private readonly ambiente: Ambiente) {}

  /** Apresenta módulos, que só rodam quando alguém os importa. */
  conhecer(modulos: Modulos): void {
    for (const [nome, modulo] of Object.entries(modulos)) this.modulos.set(nome, modulo);
  }

  /** Apresenta um módulo que já vem pronto, como o nosso `vitest`. */
  fornecer(nome: string, exportacoes: object): void {
    this.modulos.set(nome, { codigo: '', ligacoes: {}, antes: [] });
    this.instancias.set(nome, { exports: { ...exportacoes }, iniciada: true });
  }

  /** Faz estes módulos rodarem de novo na próxima vez em que forem importados. */
  esquecer(nomes: readonly string[]): void {
    for (const nome of nomes) this.instancias.delete(nome);
  }

  /** Roda um módulo, depois de tudo o que ele importa, e devolve o que ele exporta. */
  async importar(entrada: string): Promise<Exportacoes> {
    const ordem = emOrdem([entrada], (nome) => this.modulo(nome).antes);
    for (const nome of ordem) {
      const instancia = this.instancia(nome);
      if (!instancia.iniciada) this.iniciar(nome, instancia);
      if (instancia.erro) throw instancia.erro.causa;
      if (instancia.pendente) await instancia.pendente;
    }
    return this.instancia(entrada).exports;
  }

  private modulo(nome: string): Modulo {
    const modulo = this.modulos.get(nome);
    if (!modulo) throw new Error(`Não achei o arquivo '${nome}'.`);
    if (modulo.falha) throw new ErroExplicado(modulo.falha);
    return modulo;
  }

  // Em um ciclo, alguém pede as exportações de quem ainda não rodou: elas existem desde já.
  private instancia(nome: string): Instancia {
    const instancia = this.instancias.get(nome) ?? {
      exports: Object.defineProperty({}, '__esModule', { value: true }),
    };
    this.instancias.set(nome, instancia);
    return instancia;
  }

  private iniciar(nome: string, instancia: Instancia): void {
    const { codigo, ligacoes, globs, assincrono } = this.modulo(nome);
    const exigir = (pedido: string): unknown => this.instancia(ligacoes[pedido] ?? pedido).exports;
    const servicos = {
      meta: { ...META, url: PREFIXO_NA_PILHA + nome },
      importar: (pedido: string) => this.importarDepois(ligacoes[pedido] ?? pedido),
      glob: (indice: number) => globs?.[indice] && this.abrirGlob(globs[indice]),
      estilo: (css: string) => this.ambiente.aplicarEstilo?.(css),
    };
    instancia.iniciada = true;
    try {
      const endereco = `\n//# sourceURL=${PREFIXO_NA_PILHA}${encodeURIComponent(nome)}`;
      const corpo = (0, eval)(embrulhar(codigo, assincrono) + endereco);
      const fim = corpo(instancia, instancia.exports, exigir, servicos, this.ambiente.vigia);
      if (assincrono) instancia.pendente = fim;
    } catch (causa) {
      instancia.erro = { causa };
    }
  }

  /** Um `import()` só roda depois que o código que o pediu termina. */
  private importarDepois(nome: string): Promise<Exportacoes> {
    return Promise.resolve().then(() => this.importar(nome));
  }

  private abrirGlob({ arquivos, eager, exportacao }: Glob): Exportacoes {
    const escolher = (tudo: Exportacoes): unknown => (exportacao ? tudo[exportacao] : tudo);
    return Object.fromEntries(
      Object.entries(arquivos).map(([caminho, nome]) => [
        caminho,
        eager
          ? escolher(this.instancia(nome).exports)
          : () => this.importarDepois(nome).then(escolher),
      ]),
    );
  }
}

/**
 * O código como uma função, sem mudar o número de nenhuma linha. A função de dentro deixa o
 * módulo ter a sua própria variável `module`.
 */
export function embrulhar(codigo: string, assincrono = false): string {
  const parametros = 'module, exports, require, __modulo, __vigia';
  return `((${parametros}) => (${assincrono ? 'async ' : ''}function () {${codigo}\n})())`;
}

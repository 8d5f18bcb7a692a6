import ts from 'typescript';
import { ErroExplicado } from '../execucao/falhas';
import { emOrdem, type Glob, type Modulo, type Programa } from '../execucao/Programa';
import type { Falha } from '../Motor';
import { impressao, type Projeto } from '../../projeto/Projeto';
import { procurar, relativo, resolver } from './caminhos';
import { arquivoPerdido, Embutidor, semBom } from './Embutidor';
import { traduzirArquivo, type Traducao } from './traduzirArquivo';

/** O que o tradutor sabe de fora do projeto. */
export interface Arredores {
  /** O `compilerOptions` do `tsconfig.json`. */
  readonly opcoes: object;
  /** Os nomes que se pode importar sem `./`. */
  readonly bibliotecas: readonly string[];
  readonly fontes: Readonly<Record<string, string>>;
  /** O que a construção já traduziu, com {@link Tradutor.adiantar}. */
  readonly adiantadas?: Readonly<Record<string, Traducao>>;
}

const SCRIPT = /(?<!\.d)\.[jt]s$/;
const TERMINACOES = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];

/** Faz o trabalho do Vite: segue os `import` e traduz cada arquivo, lembrando os que não mudaram. */
export class Tradutor {
  private readonly lembrados = new Map<string, { texto: string; traducao: Traducao }>();
  private readonly opcoes: ts.CompilerOptions;

  constructor(private readonly arredores: Arredores) {
    this.opcoes = ts.convertCompilerOptionsFromJson(arredores.opcoes, '/').options;
  }

  /** O jogo, a partir da sua página, ou o primeiro motivo pelo qual ele não pode rodar. */
  jogo(projeto: Projeto): Programa | Falha {
    try {
      const { html, entradas } = new Embutidor(projeto, this.arredores.fontes).pagina();
      const modulos = this.ligar(projeto, entradas);
      return (
        Object.values(modulos).find(({ falha }) => falha)?.falha ?? { modulos, entradas, html }
      );
    } catch (erro) {
      if (erro instanceof ErroExplicado) return erro.falha;
      throw erro;
    }
  }

  /** Os arquivos de teste. Um módulo com falha só atrapalha o teste que o importa. */
  testes(projeto: Projeto, padroes: readonly string[]): Programa {
    const entradas = [
      ...new Set(padroes.flatMap((padrao) => procurar(projeto.keys(), '', [padrao]))),
    ];
    return { modulos: this.ligar(projeto, entradas), entradas, html: '' };
  }

  /** Traduz de antemão o código de um projeto. No navegador, só falta o que a pessoa mudou. */
  adiantar(projeto: Projeto): Record<string, Traducao> {
    const codigos = [...projeto].filter(([arquivo]) => SCRIPT.test(arquivo));
    return Object.fromEntries(codigos.map((par) => [chaveDe(...par), this.traduzir(...par)]));
  }

  private ligar(projeto: Projeto, entradas: readonly string[]): Record<string, Modulo> {
    const modulos: Record<string, Modulo> = {};
    emOrdem(entradas, (nome) => {
      if (this.ehDeFora(nome)) return [];
      const { ligacoes, globs = [] } = (modulos[nome] = this.modulo(projeto, nome));
      return [ligacoes, ...globs.map(({ arquivos }) => arquivos)].flatMap(Object.values);
    });
    return modulos;
  }

  private modulo(projeto: Projeto, nome: string): Modulo {
    const [arquivo = '', consulta] = nome.split('?');
    try {
      if (!consulta && SCRIPT.test(arquivo)) return this.script(projeto, arquivo);
      return { codigo: this.dado(projeto, arquivo, consulta), ligacoes: {}, antes: [] };
    } catch (erro) {
      if (!(erro instanceof ErroExplicado)) throw erro;
      return { codigo: '', ligacoes: {}, antes: [], falha: erro.falha };
    }
  }

  private script(projeto: Projeto, arquivo: string): Modulo {
    const { pedidos, falha, ...traducao } = this.traduzir(arquivo, projeto.get(arquivo) ?? '');
    if (falha) throw new ErroExplicado(falha);
    const ligacoes: Record<string, string> = {};
    const [importados, globs]: [string[], Glob[]] = [[], []];
    const achar = (padroes: readonly string[], sufixo = ''): Record<string, string> =>
      Object.fromEntries(
        procurar(projeto.keys(), arquivo, padroes).map((a) => [relativo(arquivo, a), a + sufixo]),
      );

    for (const pedido of pedidos) {
      if (pedido.tipo === 'glob') {
        globs.push({ ...pedido, arquivos: achar(pedido.padroes, pedido.sufixo) });
      } else if (pedido.tipo === 'molde') {
        Object.assign(ligacoes, achar([pedido.padrao]));
      } else {
        const destino = this.destino(projeto, arquivo, pedido.caminho);
        if (destino) ligacoes[pedido.caminho] = destino;
        if (pedido.tipo === 'dinamico') continue;
        if (!destino) throw arquivoPerdido(pedido.caminho, arquivo, pedido.linha);
        importados.push(destino);
      }
    }
    // O Vite põe os arquivos de um glob na frente dos outros `import`.
    const ansiosos = globs.flatMap(({ eager, arquivos }) => (eager ? Object.values(arquivos) : []));
    return { ...traducao, ligacoes, globs, antes: [...ansiosos, ...importados] };
  }

  private traduzir(arquivo: string, texto: string): Traducao {
    const lembrado = this.lembrados.get(arquivo);
    if (lembrado?.texto === texto) return lembrado.traducao;
    const adiantada = this.arredores.adiantadas?.[chaveDe(arquivo, texto)];
    const traducao = adiantada ?? traduzirArquivo(arquivo, texto, this.opcoes);
    this.lembrados.set(arquivo, { texto, traducao });
    return traducao;
  }

  private destino(projeto: Projeto, origem: string, pedido: string): string | undefined {
    if (!/^[./]/.test(pedido)) return this.ehDeFora(pedido) ? pedido : undefined;
    const [caminho = '', consulta] = pedido.split('?');
    const base = resolver(origem, caminho);
    const candidatos = [...TERMINACOES.map((fim) => base + fim), base.replace(/\.js$/, '.ts')];
    const arquivo = candidatos.find((candidato) => projeto.has(candidato));
    return arquivo && consulta ? `${arquivo}?${consulta}` : arquivo;
  }

  private ehDeFora(nome: string): boolean {
    return nome === 'vitest' || this.arredores.bibliotecas.includes(nome);
  }

  /** O código de um arquivo que não é código. */
  private dado(projeto: Projeto, arquivo: string, consulta?: string): string {
    const embutidor = new Embutidor(projeto, this.arredores.fontes);
    const texto = projeto.get(arquivo) ?? '';
    const exportar = (valor: string): string => `exports.default = ${JSON.stringify(valor)};`;
    if (consulta === 'raw') return exportar(texto);
    if (consulta === 'url' || arquivo.endsWith('.svg'))
      return exportar(embutidor.endereco(arquivo));
    if (arquivo.endsWith('.css')) {
      const css = embutidor.estilo(arquivo);
      return consulta === 'inline' ? exportar(css) : `__modulo.estilo(${JSON.stringify(css)});`;
    }
    if (arquivo.endsWith('.json')) return codigoDoJson(arquivo, semBom(texto));
    if (arquivo.endsWith('.d.ts')) return '';
    const mensagem = `Para importar ${arquivo} como texto, escreva ?raw no fim do caminho.`;
    throw new ErroExplicado({ tipo: 'escrita', mensagem, pilha: [] });
  }
}

function chaveDe(arquivo: string, texto: string): string {
  return `${arquivo} ${texto.length} ${impressao(new Map([[arquivo, texto]]))}`;
}

function codigoDoJson(arquivo: string, texto: string): string {
  try {
    JSON.parse(texto);
  } catch (erro) {
    const linha = Number(/line (\d+)/.exec(String(erro))?.[1] ?? 1);
    const mensagem = 'Este arquivo não é um JSON válido.';
    const ajuda = 'Em JSON, nomes e textos levam aspas duplas, e o último item não leva vírgula.';
    throw new ErroExplicado({ tipo: 'escrita', mensagem, ajuda, pilha: [{ arquivo, linha }] });
  }
  return `const valor = JSON.parse(${JSON.stringify(texto)}); Object.assign(exports, valor, { default: valor });`;
}

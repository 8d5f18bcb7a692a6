import ts from 'typescript';
import type { Compilador, Descricao, Problema, Sugestao, Trecho } from '../Motor';
import type { Projeto } from '../../projeto/Projeto';
import { ServicoDeTipos, type Declaracoes } from './ServicoDeTipos';
import { suspeitos, type Originais } from './suspeitos';

const ICONES: Record<string, string> = {
  ...{ class: 'class', interface: 'interface', type: 'type', enum: 'enum', keyword: 'keyword' },
  ...{ method: 'method', function: 'function', 'local function': 'function', string: 'text' },
  ...{ property: 'property', getter: 'property', setter: 'property', const: 'constant' },
  ...{ module: 'namespace', directory: 'namespace', script: 'text' },
};

/** Responde às perguntas do editor. É o {@link Compilador} visto de dentro do worker. */
export class Consultor implements Compilador {
  private readonly tipos: ServicoDeTipos;

  constructor(declaracoes: Declaracoes) {
    this.tipos = new ServicoDeTipos(declaracoes);
  }

  /** Com `originais`, só confere o que essas mudanças podem ter estragado. */
  async problemas(projeto: Projeto, originais?: Originais): Promise<Problema[]> {
    const codigo = semVerificacoes(projeto);
    const todos = [...codigo.keys()].filter((arquivo) => arquivo.endsWith('.ts'));
    const arquivos = originais ? suspeitos(codigo, semVerificacoes(originais)) : todos;
    return this.tipos.problemas(codigo, arquivos);
  }

  async sugerir(projeto: Projeto, arquivo: string, posicao: number): Promise<Sugestao[]> {
    const servico = this.abrir(projeto, arquivo);
    const lista = servico?.getCompletionsAtPosition(this.tipos.caminho(arquivo), posicao, {});
    return (lista?.entries ?? []).map(({ name, kind, sortText }) => ({
      nome: name,
      tipo: ICONES[kind] ?? 'variable',
      // O TypeScript dá notas de "10" a "18", e põe um "z" na frente do que está em desuso.
      ordem: (parseInt(sortText, 10) || 19) - 10,
    }));
  }

  async descrever(
    projeto: Projeto,
    arquivo: string,
    posicao: number,
    sugestao?: string,
  ): Promise<Descricao | undefined> {
    const [servico, caminho] = [this.abrir(projeto, arquivo), this.tipos.caminho(arquivo)];
    const dados = sugestao
      ? servico?.getCompletionEntryDetails(caminho, posicao, sugestao, {}, undefined, {}, undefined)
      : servico?.getQuickInfoAtPosition(caminho, posicao);
    if (!dados) return undefined;
    const { start, length } = 'textSpan' in dados ? dados.textSpan : { start: posicao, length: 0 };
    const paragrafos = [emTexto(dados.documentation), ...(dados.tags ?? []).map(lerEtiqueta)];
    return {
      inicio: start,
      fim: start + length,
      // O que vem de outro arquivo aparece como "(alias) class Heroi", seguido de "import Heroi".
      assinatura: ts
        .displayPartsToString(dados.displayParts)
        .replace(/^\([a-z ]+\) |\nimport .*$/g, ''),
      documentacao: paragrafos.filter(Boolean).join('\n\n'),
    };
  }

  async definicao(projeto: Projeto, arquivo: string, posicao: number): Promise<Trecho | undefined> {
    const servico = this.abrir(projeto, arquivo);
    const achados = servico?.getDefinitionAtPosition(this.tipos.caminho(arquivo), posicao) ?? [];
    for (const { fileName, textSpan } of achados) {
      const destino = this.tipos.arquivo(fileName);
      const linha = projeto.get(destino)?.slice(0, textSpan.start).split('\n').length;
      if (linha)
        return { arquivo: destino, linha, inicio: textSpan.start, fim: ts.textSpanEnd(textSpan) };
    }
    return undefined;
  }

  private abrir(projeto: Projeto, arquivo: string): ts.LanguageService | undefined {
    if (!arquivo.endsWith('.ts') || !projeto.has(arquivo)) return undefined;
    return this.tipos.abrir(semVerificacoes(projeto, arquivo));
  }
}

/** As verificações citam arquivos que ainda vão ser escritos, e isso não é erro de quem aprende. */
function semVerificacoes<T>(projeto: ReadonlyMap<string, T>, menos?: string): Map<string, T> {
  return new Map([...projeto].filter(([a]) => a === menos || !a.startsWith('verificacoes/')));
}

function lerEtiqueta({ name, text }: ts.JSDocTagInfo): string {
  const texto = emTexto(text);
  if (name === 'param') return texto.replace(/^(\S+) (?:- )?/, '`$1`: ');
  const titulo = { returns: 'Devolve', throws: 'Lança', example: 'Exemplo' }[name];
  return titulo ? `${titulo}: ${texto}` : '';
}

function emTexto(partes?: ts.SymbolDisplayPart[]): string {
  return ts.displayPartsToString(partes).replace(/\{@link\w* (.+?) ?\}/g, '`$1`');
}

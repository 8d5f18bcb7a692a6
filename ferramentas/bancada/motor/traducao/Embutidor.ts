import { ErroExplicado } from '../execucao/falhas';
import type { Projeto } from '../../projeto/Projeto';
import { PAGINA, resolver } from './caminhos';

const TIPOS: Record<string, string> = { svg: 'image/svg+xml', css: 'text/css' };
const DE_FORA = /^(#|\/\/|[a-z]+:)/i;
const NO_CSS =
  /\/\*[\s\S]*?\*\/|@import\s+(?:url\()?\s*['"]?([^'")\s;]+)['"]?\s*\)?\s*([^;]*);|url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)/g;
const NO_HTML =
  /<!--[\s\S]*?-->|<(script|style)\b([^>]*)>([\s\S]*?)<\/\1\s*>|<(link|img)\b([^>]*)>/gi;

/** O quadro do jogo não tem de onde baixar nada: estilos, imagens e fontes vão dentro do texto. */
export class Embutidor {
  /** @param fontes - Os arquivos de pacotes que um CSS pode citar, já como endereços `data:`. */
  constructor(
    private readonly projeto: Projeto,
    private readonly fontes: Readonly<Record<string, string>>,
  ) {}

  /** Um arquivo do projeto como um endereço `data:`. */
  endereco(arquivo: string): string {
    const tipo = TIPOS[arquivo.split('.').pop() ?? ''] ?? 'text/plain';
    const texto = encodeURIComponent(this.projeto.get(arquivo) ?? '');
    return `data:${tipo};charset=utf-8,${texto.replace(/['()]/g, (s) => `%${s.charCodeAt(0).toString(16)}`)}`;
  }

  /** Um CSS com os seus `@import` e `url()` resolvidos. */
  estilo(arquivo: string, css = this.projeto.get(arquivo) ?? '', abertos = [arquivo]): string {
    return semBom(css).replace(
      NO_CSS,
      (tudo, importado, midia, duplas, simples, solto, posicao) => {
        const alvo: string | undefined = importado ?? duplas ?? simples ?? solto;
        if (alvo === undefined) return '';
        if (DE_FORA.test(alvo)) return tudo;
        if (!importado) return `url("${this.recurso(arquivo, alvo)}")`;
        const outro = this.exigir(arquivo, alvo, posicao);
        const texto = abertos.includes(outro)
          ? ''
          : this.estilo(outro, undefined, [...abertos, outro]);
        return midia ? `@media ${midia} {${texto}}` : texto;
      },
    );
  }

  /** A página sem os scripts do projeto, e a lista deles. */
  pagina(): { html: string; entradas: string[] } {
    const original = this.projeto.get(PAGINA);
    if (original === undefined) {
      const mensagem = `Falta o arquivo ${PAGINA}, que é a página do jogo.`;
      throw new ErroExplicado({ tipo: 'escrita', mensagem, pilha: [] });
    }
    const entradas: string[] = [];
    const emStyle = (css: string): string => `<style>${css.replaceAll('</', '<\\/')}</style>`;
    const html = semBom(original).replace(
      NO_HTML,
      (tudo: string, par, dePar, miolo, avulsa, deAvulsa, posicao) => {
        const etiqueta = String(par ?? avulsa).toLowerCase();
        if (etiqueta === 'style') return emStyle(this.estilo(PAGINA, miolo));
        const alvo = /\s(?:src|href)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/i
          .exec(dePar ?? deAvulsa ?? '')
          ?.slice(1)
          .join('');
        if (!alvo || DE_FORA.test(alvo)) return tudo;
        if (etiqueta === 'script') {
          entradas.push(this.exigir(PAGINA, alvo, posicao));
          return '';
        }
        if (/\bstylesheet\b/i.test(tudo))
          return emStyle(this.estilo(this.exigir(PAGINA, alvo, posicao)));
        return tudo.replace(alvo, () => this.recurso(PAGINA, alvo));
      },
    );
    return { html, entradas };
  }

  /** Uma imagem que falta não impede o jogo de rodar: só fica em branco. */
  private recurso(origem: string, alvo: string): string {
    const arquivo = resolver(origem, alvo);
    return this.projeto.has(arquivo) ? this.endereco(arquivo) : (this.fontes[alvo] ?? 'data:,');
  }

  private exigir(origem: string, alvo: string, posicao: number): string {
    const arquivo = resolver(origem, alvo);
    if (this.projeto.has(arquivo)) return arquivo;
    const linha = (this.projeto.get(origem) ?? '').slice(0, posicao).split('\n').length;
    throw arquivoPerdido(alvo, origem, linha);
  }
}

/** O erro de um caminho que não leva a arquivo nenhum. */
export function arquivoPerdido(alvo: string, arquivo: string, linha: number): ErroExplicado {
  return new ErroExplicado({
    tipo: 'escrita',
    mensagem: `Não achei '${alvo}'.`,
    ajuda:
      'Confira o caminho letra por letra, com as maiúsculas, e veja se o arquivo já foi criado.',
    pilha: [{ arquivo, linha }],
  });
}

/** Tira a marca invisível que o Bloco de Notas põe no começo de um arquivo. */
export function semBom(texto: string): string {
  return texto.replace(/^\uFEFF/, '');
}

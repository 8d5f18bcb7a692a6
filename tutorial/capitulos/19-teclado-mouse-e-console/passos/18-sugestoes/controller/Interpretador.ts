import { comando, type Comando } from '../model/nucleo/Comando';
import { ErroDeComando } from '../model/nucleo/erros/ErroDeComando';
import { citar, maisParecida, separarPalavras } from './palavras';
import type { Verbo } from './Verbo';

/** Transforma texto em `Comando`. Tecla, clique, console, terminal e robô passam todos por aqui. */
export class Interpretador {
  private readonly porInicio = new Map<string, Verbo>();
  private readonly porAtalho = new Map<string, Verbo>();

  /** @param verbos - Os comandos que existem nesta partida. */
  constructor(readonly verbos: readonly Verbo[]) {
    for (const verbo of verbos) {
      for (const inicio of [verbo.nome, ...(verbo.sinonimos ?? [])])
        this.porInicio.set(inicio, verbo);
      for (const atalho of verbo.atalhos ?? []) this.porAtalho.set(atalho, verbo);
    }
  }

  /** Lê um comando. Se não entender, lança um `ErroDeComando`, com uma sugestão quando há. */
  interpretar(texto: string): Comando {
    const palavras = separarPalavras(texto);
    const [primeira] = palavras;
    if (primeira === undefined) throw new ErroDeComando('Digite um comando, como "ajuda".');

    // Tenta duas palavras antes de uma, por causa de formas como "hero move".
    for (const tamanho of [2, 1]) {
      const verbo = this.porInicio.get(palavras.slice(0, tamanho).join(' '));
      if (verbo) return this.montar(verbo, palavras.slice(tamanho));
    }
    const implicito = this.porAtalho.get(primeira);
    if (implicito) return this.montar(implicito, palavras);

    const sugestao = this.sugerir(palavras);
    const saida = sugestao ? '' : ' Digite "ajuda" para ver a lista.';
    throw new ErroDeComando(`Não conheço o comando ${citar(primeira)}.${saida}`, sugestao);
  }

  /** A lista dos comandos, um por linha. */
  ajuda(): string {
    const linhas = this.verbos.map(
      ({ nome, parametros, descricao }) => `${[nome, parametros].join(' ').trim()}: ${descricao}`,
    );
    return ['Comandos:', ...linhas].join('\n');
  }

  private montar(verbo: Verbo, resto: readonly string[]): Comando {
    if (verbo.ler) return comando(verbo.nome, ...verbo.ler(resto));
    if (resto.length === 0) return comando(verbo.nome);
    throw new ErroDeComando(`O comando "${verbo.nome}" não leva nada depois.`, verbo.nome);
  }

  /** Conserta o começo do texto e mantém o resto. */
  private sugerir(palavras: readonly string[]): string | undefined {
    const inicios = [...this.porInicio.keys(), ...this.porAtalho.keys()];
    for (const tamanho of [2, 1]) {
      const opcoes = inicios.filter((inicio) => inicio.split(' ').length === tamanho);
      const parecida = maisParecida(palavras.slice(0, tamanho).join(' '), opcoes);
      if (!parecida) continue;
      const verbo = this.porInicio.get(parecida);
      const resto = verbo?.ler ? palavras.slice(tamanho, tamanho + 2) : [];
      return [
        verbo?.nome ?? parecida,
        ...resto.filter((palavra) => /^[\w:,-]{1,20}$/.test(palavra)),
      ].join(' ');
    }
    return undefined;
  }
}

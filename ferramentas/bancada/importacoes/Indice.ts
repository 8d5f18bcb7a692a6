import { ehCodigo } from '../projeto/caminhos';
import type { Projeto } from '../projeto/Projeto';
import { resolver } from '../motor/traducao/caminhos';
import { lerModulo, type Modulo } from './lerModulo';

/** Sabe que arquivo de um projeto exporta cada nome. Só lê os que precisa, uma vez cada. */
export class Indice {
  private readonly lidos = new Map<string, Modulo>();

  constructor(private readonly projeto: Projeto) {}

  /** O que um arquivo importa e exporta. */
  modulo(arquivo: string): Modulo {
    const texto = ehCodigo(arquivo) ? this.projeto.get(arquivo) : undefined;
    const modulo = this.lidos.get(arquivo) ?? lerModulo(texto ?? '');
    this.lidos.set(arquivo, modulo);
    return modulo;
  }

  /** O arquivo a que `origem` chega por um endereço relativo, se ele existe. */
  achar(origem: string, endereco: string): string | undefined {
    const alvo = resolver(origem, semConsulta(endereco));
    const formas = [alvo, `${alvo}.ts`, `${alvo}.d.ts`, `${alvo}/index.ts`];
    return [...formas, alvo.replace(/\.js$/, '.ts')].find((forma) => this.projeto.has(forma));
  }

  /** Diz se dá para importar um nome de um arquivo, mesmo que ele só o repasse. */
  exporta(arquivo: string, nome: string, vistos: readonly string[] = []): boolean {
    // De um JSON ou de uma imagem, quem decide o que sai é o Vite.
    if (!ehCodigo(arquivo)) return true;
    const { declarados, repassados, repassaTudoDe } = this.modulo(arquivo);
    if (declarados.includes(nome) || repassados.includes(nome)) return true;
    return repassaTudoDe.some((endereco) => {
      if (!endereco.startsWith('.')) return true;
      const outro = this.achar(arquivo, endereco);
      return outro && !vistos.includes(outro) && this.exporta(outro, nome, [...vistos, arquivo]);
    });
  }

  /** Os arquivos em que nasce um nome exportado. */
  donos(nome: string): string[] {
    return [...this.projeto]
      .filter(([, texto]) => texto.includes(nome))
      .map(([arquivo]) => arquivo)
      .filter((arquivo) => this.modulo(arquivo).declarados.includes(nome));
  }

  /** Os arquivos que se chamam como este, em qualquer pasta. */
  xaras(arquivo: string): string[] {
    return [...this.projeto.keys()].filter((outro) => nomeDe(outro) === nomeDe(arquivo));
  }
}

/** O endereço sem o `?raw` do fim. */
export function semConsulta(endereco: string): string {
  return endereco.replace(/\?.*/, '');
}

/** Dos candidatos, os que mais lembram um caminho antigo: primeiro no nome, depois nas pastas. */
export function maisParecidos(candidatos: readonly string[], antigo: string): string[] {
  const pastas = antigo.split('/').slice(0, -1);
  const nota = (arquivo: string): number =>
    (nomeDe(arquivo) === nomeDe(antigo) ? pastas.length + 1 : 0) +
    pastas.filter((pasta) => arquivo.split('/').includes(pasta)).length;
  const melhor = Math.max(...candidatos.map(nota));
  return candidatos.filter((arquivo) => nota(arquivo) === melhor);
}

function nomeDe(arquivo: string): string {
  return arquivo.replace(/.*\/|\.[jt]s$/g, '');
}

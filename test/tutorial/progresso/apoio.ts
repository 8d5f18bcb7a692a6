import { diferenca, type Projeto } from '../../../tutorial/montagem/Capitulo';
import type { Tutorial } from '../../../tutorial/montagem/pacoteDeCapitulos';
import { tirarEdicao } from '../../../tutorial/oficina/progresso/edicoes';
import { gavetaLocal } from '../../../tutorial/oficina/progresso/Gaveta';
import { ProgressoGuardado } from '../../../tutorial/oficina/progresso/ProgressoGuardado';
import type { Trabalho } from '../../../tutorial/oficina/progresso/tipos';

export const PRINCIPAL = 'src/navegador/principal.ts';

/** Um `localStorage` de mentira, que pode encher ou ser bloqueado. */
export class Navegador {
  readonly dados = new Map<string, string>();
  espaco = Infinity;
  bloqueado = false;

  /** @param base - Os capítulos do tempo da versão 1. */
  constructor(
    public tutorial: Tutorial,
    public base = tutorial.capitulos,
  ) {}

  get length(): number {
    return this.dados.size;
  }
  key = (indice: number) => [...this.dados.keys()][indice] ?? null;
  getItem = (chave: string) => this.dados.get(chave) ?? null;
  removeItem = (chave: string) => void this.dados.delete(chave);
  clear = () => this.dados.clear();
  setItem = (chave: string, valor: string) => {
    const usado = [...new Map(this.dados).set(chave, valor).values()].join('').length;
    if (usado > this.espaco) throw new DOMException('', 'QuotaExceededError');
    this.dados.set(chave, valor);
  };

  /** Abre uma aba, ou recarrega a página. */
  aba(): Promise<ProgressoGuardado> {
    const gaveta = gavetaLocal(() => {
      if (this.bloqueado) throw new DOMException('', 'SecurityError');
      return this;
    });
    return ProgressoGuardado.carregar(this.tutorial, gaveta, async () =>
      this.base.map(tirarEdicao),
    );
  }
}

/** Troca um trecho de um arquivo, como quem digita. */
export function editar(
  trabalho: Trabalho,
  caminho: string,
  de: string | RegExp,
  por: string,
): void {
  const texto = trabalho.arquivos.get(caminho) ?? '';
  if (texto.replace(de, por) === texto) throw new Error(`Não há ${de} em ${caminho}.`);
  trabalho.escrever(caminho, texto.replace(de, por));
}

/** Segue o capítulo inteiro, mexendo só nos arquivos que ele manda mexer, e passa nas verificações. */
export function seguir(trabalho: Trabalho, doSeuJeito = (texto: string) => texto): void {
  for (const [indice, { mudancas }] of trabalho.capitulo.passos.entries()) {
    trabalho.trazerProntos(indice + 1);
    for (const [caminho, texto] of mudancas) trabalho.escrever(caminho, texto && doSeuJeito(texto));
  }
  trabalho.registrar('capitulo', 3, 3);
}

/** Os caminhos em que dois projetos diferem. */
export function diferentes(um: Projeto, outro: Projeto): string[] {
  return [...diferenca(um, outro).keys()].sort();
}

import { diferenca, type Projeto } from '../../../ferramentas/bancada/projeto/Projeto';
import type { Tutorial } from '../../../ferramentas/capitulos/pacoteDeCapitulos';
import type { Armario } from '../../../ferramentas/progresso/armario/Armario';
import { lerArquivoDeProgresso } from '../../../ferramentas/progresso/formato/arquivoDeProgresso';
import { tirarEdicao } from '../../../ferramentas/progresso/caderno/edicoes';
import { Trabalho } from '../../../ferramentas/oficina/trabalho/Trabalho';
import { NavegadorDeMentira, type Janela } from '../../apoio/NavegadorDeMentira';

export const PRINCIPAL = 'src/navegador/principal.ts';

/** Uma página aberta, com atalhos para o que a pessoa faz nela. */
export interface Aba extends Armario {
  abrir(numero: number): Trabalho;
  /** Abre um arquivo de progresso, como o de mais uma pessoa. */
  importar(arquivo: Blob): Promise<void>;
}

/** Um navegador de mentira que tem a oficina. */
export class Navegador extends NavegadorDeMentira {
  override buscarBase = async () => this.base.map(tirarEdicao);

  /** @param base - Os capítulos do tempo da versão 1. */
  constructor(
    public tutorial: Tutorial,
    public base = tutorial.capitulos,
  ) {
    super();
  }

  /** Abre uma aba, ou recarrega a página. */
  async aba(janela?: Janela): Promise<Aba> {
    const { tutorial } = this;
    const armario = await this.pagina(janela);
    const capitulo = (numero: number) => tutorial.capitulos.find((um) => um.numero === numero)!;
    return Object.assign(armario, {
      abrir: (numero: number) => new Trabalho(capitulo(numero), tutorial, armario),
      importar: async (arquivo: Blob) =>
        armario.trocarDePessoa(await lerArquivoDeProgresso(arquivo, this.buscarBase)),
    });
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

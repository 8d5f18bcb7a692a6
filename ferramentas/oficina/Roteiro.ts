import type { Projeto } from '../bancada/projeto/Projeto';
import type { Passo } from '../capitulos/Capitulo';
import { MINHA_SALA_EM_CSV } from '../capitulos/soDela';
import { contarFormas } from '../bancada/projeto/linhas';
import { localizar, type Localizacao } from './localizar';

/** Um bloco da lição: o que um passo faz em um arquivo. */
export interface Quadro {
  readonly passo: Passo;
  readonly arquivo: string;
}

/** Como está um quadro no código de agora. */
export interface Andamento extends Omit<Localizacao, 'estado'> {
  /** `adiante` é o quadro que ainda depende de passos anteriores. */
  readonly estado: Localizacao['estado'] | 'criar' | 'apagar' | 'sem-arquivo' | 'adiante';
}

/** Acompanha os passos de um capítulo no código de quem aprende. É um guia: quem julga é Verificar. */
export class Roteiro {
  /** O projeto do tutorial no começo, e depois de cada passo. */
  private readonly versoes: readonly Projeto[];
  private readonly arquivos: readonly string[];
  private readonly contagens = new Map<string | undefined, Map<string, number>>();
  private readonly lembrados = new Map<Quadro, { texto: string; andamento: Andamento }>();

  /** @param passos - Em ordem; o último pode ser a solução do desafio. */
  constructor(private readonly passos: readonly Passo[]) {
    this.versoes = [passos[0]?.antes ?? new Map(), ...passos.map(({ depois }) => depois)];
    this.arquivos = [...new Set(passos.flatMap(({ mudancas }) => [...mudancas.keys()]))];
  }

  /** O andamento de cada quadro. Dos passos mais à frente, só se procuram os quadros `emFoco`. */
  conferir(
    quadros: readonly Quadro[],
    projeto: Projeto,
    emFoco: readonly Quadro[] = [],
  ): Map<Quadro, Andamento> {
    // Cada pausa na digitação deixa aqui um texto que não volta mais.
    if (this.contagens.size > 500) this.contagens.clear();
    const distancias = this.versoes.map((versao) => this.distancia(versao, projeto));
    const alcancado = distancias.indexOf(Math.min(...distancias));
    const julgar = (quadro: Quadro): Andamento => {
      const indice = this.passos.indexOf(quadro.passo);
      if (indice < alcancado && this.nadaFalta(quadro, projeto, alcancado))
        return { estado: 'feito', marcas: [] };
      if (indice <= alcancado) return this.situar(quadro, projeto);
      // Apagar o que ainda nem foi escrito pareceria feito.
      const andamento = emFoco.includes(quadro) ? this.situar(quadro, projeto) : undefined;
      const jaVinhaFeito = (): boolean =>
        this.situar(quadro, this.versoes[alcancado] ?? projeto).estado === 'feito';
      return !andamento || (andamento.estado === 'feito' && jaVinhaFeito())
        ? { estado: 'adiante', marcas: [] }
        : andamento;
    };
    return new Map(quadros.map((quadro) => [quadro, julgar(quadro)]));
  }

  /** O andamento de um quadro, sem olhar os outros passos. */
  situar(quadro: Quadro, projeto: Projeto): Andamento {
    const { arquivo, passo } = quadro;
    const [antes, depois, texto] = [passo.antes, passo.depois, projeto].map((p) => p.get(arquivo));
    if (depois === undefined)
      return { estado: texto === undefined ? 'feito' : 'apagar', marcas: [] };
    if (texto === undefined)
      return { estado: antes === undefined ? 'criar' : 'sem-arquivo', marcas: [] };
    // O quadro que cria a sala dela aceita qualquer desenho.
    if (arquivo === MINHA_SALA_EM_CSV && antes === undefined && texto.trim() !== '')
      return { estado: 'feito', marcas: [] };

    const lembrado = this.lembrados.get(quadro);
    const andamento =
      lembrado?.texto === texto ? lembrado.andamento : localizar(antes ?? '', depois, texto);
    this.lembrados.set(quadro, { texto, andamento });
    return andamento;
  }

  /**
   * Um passo antigo não se acha mais ao pé da letra, porque os seguintes o reescrevem. Então cada
   * linha em que ele mexeu deve aparecer tantas vezes quantas na versão a que a pessoa chegou.
   */
  private nadaFalta({ arquivo, passo }: Quadro, projeto: Projeto, alcancado: number): boolean {
    const contar = (versao: Projeto | undefined): Map<string, number> =>
      this.contar(versao?.get(arquivo));
    const [antes, depois, meu] = [contar(passo.antes), contar(passo.depois), contar(projeto)];
    const atual = contar(this.versoes[alcancado]);
    const seguinte = contar(this.versoes[alcancado + 1] ?? this.versoes[alcancado]);
    const comecouOSeguinte = [...seguinte.keys()].some(
      (forma) => !atual.has(forma) && meu.has(forma),
    );
    // O último passo dado ainda está inteiro, e nele a ordem das linhas pode ser conferida.
    if (passo === this.passos[alcancado - 1] && !comecouOSeguinte) return false;
    const modelos = comecouOSeguinte ? [atual, seguinte] : [atual];
    return [...antes.keys(), ...depois.keys()].every((forma) => {
      const sentido = sobra(depois, antes, forma);
      return modelos.some((modelo) => sentido * sobra(meu, modelo, forma) >= 0);
    });
  }

  private distancia(versao: Projeto, projeto: Projeto): number {
    let total = 0;
    for (const arquivo of this.arquivos) {
      const [nosso, meu] = [this.contar(versao.get(arquivo)), this.contar(projeto.get(arquivo))];
      if (nosso === meu) continue;
      for (const forma of new Set([...nosso.keys(), ...meu.keys()]))
        total += Math.abs(sobra(meu, nosso, forma));
    }
    return total;
  }

  private contar(texto: string | undefined): Map<string, number> {
    const contagem = this.contagens.get(texto) ?? contarFormas(texto);
    this.contagens.set(texto, contagem);
    return contagem;
  }
}

function sobra(a: Map<string, number>, b: Map<string, number>, forma: string): number {
  return (a.get(forma) ?? 0) - (b.get(forma) ?? 0);
}

import { citar } from '../../palavras';
import type { Legenda } from '../Legenda';
import type { Campo } from '../lerPlanilha';
import { LIMITES_DA_AVENTURA, MAIORES_LADOS } from '../limites';
import type { Revisao } from '../Revisao';
import {
  lerLinhaDaLegenda,
  lerRotulo,
  ROTULOS,
  separarCasas,
  separarLinhas,
  type LinhaRotulada,
} from './linhas';
import type { Rascunho, RascunhoDeSala } from './Rascunho';

/** As linhas que vêm junto quando se cola um arquivo de sala inteiro: `11,11` e `sep=;`. */
const RESTO_DE_PLANILHA = /^"?(\d+"?\s*[,;x×\t]\s*"?\d+|sep=.)[",;\t]*$/i;
/** Uma linha mais comprida não é de um desenho, nem com aspas e vírgulas em cada casa. */
const MAIOR_FILEIRA = MAIORES_LADOS.wumboss * 10;

/** Percorre um arquivo de aventura e põe cada linha na parte do `Rascunho` a que ela pertence. */
export class Recortador {
  private readonly rascunho: Rascunho = {
    historia: [],
    objetivo: [],
    final: [],
    legenda: [],
    salas: [],
  };
  private readonly linhas: readonly Campo[];
  /** Os símbolos que alguma legenda explica. Qualquer um deles pode ser uma parede ou uma porta. */
  private readonly explicados: ReadonlySet<string | undefined>;
  /** Os parágrafos que uma linha solta continua, se o último rótulo foi o de um texto. */
  private paragrafos: string[] | undefined;
  private pulouLinha = false;
  /** A primeira linha do desenho, enquanto ele não acaba. */
  private topo: Campo | undefined;

  /**
   * @param texto - O arquivo inteiro.
   * @param legenda - Os símbolos do catálogo: é pelas paredes que se sabe onde um texto acaba.
   * @param revisao - Onde anotar os problemas.
   */
  constructor(
    texto: string,
    private readonly legenda: Legenda,
    private readonly revisao: Revisao,
  ) {
    this.linhas = separarLinhas(texto).filter(
      (linha, i, todas) => linha.texto || todas[i - 1]?.texto,
    );
    this.explicados = new Set(
      this.linhas.map((uma) => lerLinhaDaLegenda(uma, false)?.simbolo.texto),
    );
  }

  /** Lê todas as linhas. Só se chama uma vez. */
  recortar(): Rascunho {
    this.linhas.forEach((linha, indice) => {
      if (linha.texto) this.ler(linha, this.linhas.slice(indice + 1, indice + 3));
      this.pulouLinha = !linha.texto;
    });
    return this.rascunho;
  }

  private get sala(): RascunhoDeSala | undefined {
    return this.rascunho.salas.at(-1);
  }

  private ler(linha: Campo, seguintes: readonly Campo[]): void {
    const seguinte = seguintes.find(({ texto }) => texto);
    if (this.topo && this.ficaEntreParedes(linha)) return this.desenhar(linha);

    const rotulada = lerRotulo(linha);
    if (rotulada && this.valeComoRotulo(rotulada, seguinte)) return this.abrir(rotulada, linha);

    const verbete = lerLinhaDaLegenda(linha, this.podeSerLegenda(linha));
    if (verbete) {
      this.paragrafos = this.topo = undefined;
      (this.sala ?? this.rascunho).legenda.push(verbete);
    } else if (this.sala?.desenho.length === 0 && RESTO_DE_PLANILHA.test(linha.texto)) return;
    else if (this.pareceDesenho(linha)) this.desenhar(linha);
    else if (this.paragrafos) this.continuarTexto(this.paragrafos, linha);
    else if (!RESTO_DE_PLANILHA.test(seguinte?.texto ?? '')) this.estranhar(linha);
  }

  /** No meio de um texto, "Final feliz" e "Fala: oi" são só frases. */
  private valeComoRotulo({ rotulo, valor, deslize }: LinhaRotulada, seguinte?: Campo): boolean {
    if (!deslize || !this.paragrafos) return true;
    if (rotulo === 'sala') {
      if (!seguinte || this.sala?.desenho.length === 0) return false;
      return this.pareceTopo(seguinte) || lerRotulo(seguinte)?.rotulo === 'texto';
    }
    if (rotulo === 'meta') return /^(sair|limpar|livre|(derrotar|pegar) \S+)$/i.test(valor.texto);
    return deslize === 'grafia' ? rotulo.length > 5 : /^\p{Lu}/u.test(valor.texto);
  }

  /** Sem os dois-pontos, "O Cofre" só é uma linha da legenda se há um "O" no desenho. */
  private podeSerLegenda({ texto: [simbolo = ''] }: Campo): boolean {
    if (this.paragrafos) return false;
    if (!/[aeoéà]/i.test(simbolo)) return true;
    return (
      this.sala?.desenho.some((casas) => casas.some(({ texto }) => texto === simbolo)) ?? false
    );
  }

  private abrir({ rotulo, valor, deslize }: LinhaRotulada, linha: Campo): void {
    const { rascunho, revisao } = this;
    const certo = `"${ROTULOS[rotulo]}:"`;
    if (deslize === 'grafia') revisao.aviso(linha, `Li o começo desta linha como ${certo}.`);
    else if (deslize) revisao.aviso(linha, `Faltam os dois-pontos. Escreva ${certo}.`);
    this.paragrafos = this.topo = undefined;

    if (rotulo === 'legenda') return;
    if (rotulo === 'sala') return this.abrirSala(valor);
    if (rotulo === 'aventura' || rotulo === 'heroi' || rotulo === 'meta') {
      const campo = rotulo === 'aventura' ? 'titulo' : rotulo;
      const outro = rascunho[campo];
      if (outro) revisao.erro(linha, `Já há um ${certo} na linha ${outro.linha}. Apague um deles.`);
      else if (valor.texto) rascunho[campo] = valor;
      return;
    }
    if (rotulo === 'texto' && !this.sala) {
      revisao.aviso(linha, `${certo} é de uma sala. Antes da primeira, li como "História:".`);
    }
    this.paragrafos =
      rotulo === 'texto' ? (this.sala?.texto ?? rascunho.historia) : rascunho[rotulo];
    this.paragrafos.push(valor.texto);
  }

  private abrirSala(nome: Campo): void {
    const { salas } = this.rascunho;
    if (salas.length === LIMITES_DA_AVENTURA.salas) {
      this.revisao.desistir(nome, `Uma aventura pode ter até ${salas.length} salas.`);
    }
    salas.push({ nome, texto: [], desenho: [], legenda: [] });
  }

  private continuarTexto(paragrafos: string[], { texto }: Campo): void {
    paragrafos.push(this.pulouLinha ? texto : `${paragrafos.pop() ?? ''} ${texto}`);
  }

  private desenhar(linha: Campo): void {
    if (!this.topo && this.sala?.desenho.length !== 0) {
      this.revisao.erro(linha, 'Este desenho não é de sala nenhuma. Escreva antes "Sala: o nome".');
      this.abrirSala({ ...linha, texto: `Sala da linha ${linha.linha}` });
    }
    this.paragrafos = undefined;
    this.topo ??= linha;
    this.sala?.desenho.push(separarCasas(linha, !this.topo.texto.includes(' ')));
  }

  private estranhar(linha: Campo): void {
    const rotulo = this.sala ? 'Texto' : 'História';
    this.revisao.aviso(
      linha,
      `Pulei ${citar(linha.texto)}, que não entendi. Se é para quem joga ler, comece por ` +
        `"${rotulo}:". Se é uma anotação, por "//".`,
    );
  }

  private pareceDesenho(linha: Campo): boolean {
    if (this.pareceTopo(linha)) return true;
    if (this.paragrafos || !this.sala) return false;
    // Onde se espera um desenho, só uma frase não é um.
    if (this.topo) return !/\p{L}{2}:? \p{L}/u.test(linha.texto);
    return this.sala.desenho.length === 0 && /^(\S)\S+\1$/.test(linha.texto);
  }

  /** A parede de cima: quase só paredes, e talvez uma porta. */
  private pareceTopo(linha: Campo): boolean {
    const casas = this.simbolosDe(linha);
    const paredes = casas.filter((um) => this.podeSerParede(um) || um === 'p');
    const temPalavra = casas.some((um) => /\p{Ll}/u.test(um) && !paredes.includes(um));
    const minimo = temPalavra ? casas.length * 0.7 : casas.length / 2;
    return casas.length > 2 && paredes.length > minimo;
  }

  private ficaEntreParedes(linha: Campo): boolean {
    const casas = this.simbolosDe(linha);
    return [casas[0], casas.at(-1)].every((um) => this.legenda.ehParede(um ?? ''));
  }

  private podeSerParede(simbolo: string): boolean {
    return this.legenda.ehParede(simbolo) || this.explicados.has(simbolo);
  }

  private simbolosDe(linha: Campo): string[] {
    if (linha.texto.length > MAIOR_FILEIRA) return [];
    return separarCasas(linha, false).map(({ texto }) => texto);
  }
}

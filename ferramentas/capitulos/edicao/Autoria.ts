import { diferenca, mudar, type Mudancas, type Projeto } from '../../bancada/projeto/Projeto';
import { CAPITULOS, lerFontes } from '../Fonte';
import { Escrivao } from './Escrivao';
import { Historia, type Momento } from './Historia';
import { Conflito, levarAdiante, type Edicoes } from './levarAdiante';
import { perceber, reformar, type Reforma } from './perceber';
import { PASTA_DO_PASSO, Rascunho, type Visita } from './Rascunho';
import { trazerDoJogo } from './trazerDoJogo';

const FECHAR = '"npm run tutorial fechar"';

/** O que quem escreve o tutorial pode fazer com ele. Cada método diz que arquivos mudou. */
export class Autoria {
  private readonly escrivao: Escrivao;
  private readonly rascunho: Rascunho;

  /**
   * @param raiz - A pasta do repositório.
   * @param contar - Recebe uma frase para cada nome trocado e cada arquivo movido.
   */
  constructor(
    raiz: string,
    private readonly contar: (frase: string) => void,
  ) {
    this.escrivao = new Escrivao(raiz);
    this.rascunho = new Rascunho(raiz);
  }

  /** Escreve um passo em uma pasta, para ser editado. */
  abrir(nome: string): Momento {
    this.exigirFechado();
    const momento = new Historia(this.escrivao.ler()).achar(nome);
    this.rascunho.abrir(momento);
    return momento;
  }

  /** Leva o que foi editado na pasta a todo o resto ou, depois de um conflito, continua de lá. */
  fechar(): string[] {
    const { desde, visitas } = this.rascunho.ler();
    const [primeira] = visitas;
    if (!primeira) throw new Error('Não há passo aberto. Use "npm run tutorial abrir 9.5".');
    for (const [arquivo, texto] of visitas.at(-1)?.editado ?? []) {
      if (/^(<{7}|>{7}) /m.test(texto)) {
        throw new Error(`${PASTA_DO_PASSO}/${arquivo} ainda tem as marcas do conflito.`);
      }
    }
    const repositorio = this.escrivao.ler();
    // Só a edição que começou em um conflito veio do jogo publicado.
    if (primeira.brigas.length > 0) {
      const edicoes = new Map(visitas.map((visita) => [visita.momento, editadosEm(visita)]));
      return this.concluir(() => trazerDoJogo(repositorio, edicoes, desde), desde);
    }
    const reforma = perceber(primeira.aberto, primeira.editado);
    const [aberto, editado] = [
      reformar(primeira.aberto, reforma),
      reformar(primeira.editado, reforma),
    ];
    const reformado = reformar(repositorio, reforma);
    exigirQueNaoMudou({ ...primeira, aberto, editado }, reformado);
    const todas = [{ ...primeira, aberto, editado }, ...visitas.slice(1)];
    const mudados = this.concluir(() => {
      const [comVerificacoes, edicoes] = separarVerificacoes(reformado, todas);
      return levarAdiante(comVerificacoes, edicoes);
    });
    this.anunciar(reforma);
    return mudados;
  }

  /** Joga fora a edição em andamento. */
  desistir(): void {
    this.rascunho.apagar();
  }

  /** Traz aos capítulos o que mudou no jogo publicado. */
  trazer(desde?: string): string[] {
    const repositorio = this.escrivao.ler();
    return this.reformar(perceber(...this.escrivao.jogoAntesEDepois(repositorio)), desde);
  }

  /** Troca nomes e move arquivos em todo o repositório. */
  reformar(reforma: Reforma, desde?: string): string[] {
    this.exigirFechado();
    const mudados = this.escrivao.gravar(reformar(this.escrivao.ler(), reforma));
    this.escrivao.moverOResto(reforma.destinos);
    if (mudados.length > 0) this.anunciar(reforma);
    const trazidos = this.concluir(
      () => trazerDoJogo(this.escrivao.ler(), new Map(), desde),
      desde,
    );
    return [...new Set([...mudados, ...trazidos])];
  }

  private concluir(editar: () => Projeto, desde?: string): string[] {
    try {
      const mudados = this.escrivao.gravar(editar());
      this.rascunho.apagar();
      if (mudados.length === 0) return [];
      // O formatador pode ter mexido no jogo, e outro capítulo pode terminar nos mesmos arquivos.
      const acertos = this.escrivao.gravar(trazerDoJogo(this.escrivao.ler(), new Map()));
      return [...new Set([...mudados, ...acertos])];
    } catch (erro) {
      if (!(erro instanceof Conflito)) throw erro;
      this.rascunho.abrir(erro.momento, erro.arquivos, desde);
      const saida = `Ele está aberto em ${PASTA_DO_PASSO}/. Resolva as marcas e rode ${FECHAR}.`;
      throw new Error(`${erro.message}\n${saida}`, { cause: erro });
    }
  }

  private anunciar({ destinos, nomes }: Reforma): void {
    for (const [de, para] of destinos) this.contar(`${de} agora fica em ${para}.`);
    for (const [de, para] of nomes) this.contar(`${de} agora se chama ${para}.`);
  }

  private exigirFechado(): void {
    if (!this.rascunho.aberto) return;
    throw new Error(
      `Há um passo aberto em ${PASTA_DO_PASSO}/. Rode ${FECHAR}, ou "npm run tutorial desistir".`,
    );
  }
}

/** Um arquivo em conflito conta como editado, mesmo que tenha ficado como estava. */
function editadosEm({ aberto, editado, brigas }: Visita): Mudancas {
  const arquivos = [...brigas, ...diferenca(aberto, editado).keys()];
  return new Map(arquivos.map((arquivo) => [arquivo, editado.get(arquivo)]));
}

/** As verificações são do capítulo, e não de um passo: vão direto para a pasta dele. */
function separarVerificacoes(repositorio: Projeto, visitas: readonly Visita[]): [Projeto, Edicoes] {
  const nomes = lerFontes(repositorio).map(({ nome }) => nome);
  const verificacoes = new Map<string, string | undefined>();
  const edicoes = visitas.map((visita) => {
    const capitulo = nomes.find((nome) => parseInt(nome, 10) === parseInt(visita.momento, 10));
    const doPasso = new Map<string, string | undefined>();
    for (const [arquivo, texto] of editadosEm(visita)) {
      if (!arquivo.startsWith('verificacoes/')) doPasso.set(arquivo, texto);
      else verificacoes.set(`${CAPITULOS}${capitulo}/${arquivo}`, texto);
    }
    return [visita.momento, doPasso] as const;
  });
  return [mudar(repositorio, verificacoes), new Map(edicoes)];
}

/** Fechar por cima de um arquivo que mudou enquanto o passo estava aberto desfaria essa mudança. */
function exigirQueNaoMudou(visita: Visita, repositorio: Projeto): void {
  const { antigo, capitulo } = new Historia(repositorio).achar(visita.momento);
  const agora = mudar(antigo, capitulo.verificacoes);
  for (const arquivo of editadosEm(visita).keys()) {
    if (agora.get(arquivo) === visita.aberto.get(arquivo)) continue;
    throw new Error(
      `${arquivo} mudou no tutorial desde que o passo ${visita.momento} foi aberto. ` +
        'Guarde a sua versão, rode "npm run tutorial desistir" e abra o passo de novo.',
    );
  }
}

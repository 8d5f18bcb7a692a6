import type { CapituloSemTexto, Projeto } from '../capitulos/Capitulo';

/** Um capítulo como o navegador o recebe: os arquivos de cada ponto, sem o texto da lição. */
export type CapituloDaOficina = CapituloSemTexto;

/** Um arquivo pronto para baixar. */
export interface ParaBaixar {
  readonly nome: string;
  readonly tipo: string;
  readonly conteudo: string | Uint8Array<ArrayBuffer>;
}

/**
 * Com que arquivos um capítulo começa: o código da pessoa, como ficou no capítulo anterior; o nosso,
 * com os toques dela, como o nome do herói e os sprites; ou só o nosso.
 */
export type Comeco = 'meu-codigo' | 'meus-toques' | 'do-zero';

/** As duas baterias de verificações de um capítulo. */
export type Bateria = 'capitulo' | 'desafio';

/** O resultado da última vez em que uma bateria rodou. As datas são ISO 8601. */
export interface Placar {
  readonly passaram: number;
  readonly total: number;
  readonly data: string;
  /** A primeira vez em que todas passaram. Não some se o código quebrar depois. */
  readonly concluidoEm?: string;
  /** O código que passou saiu da solução. Desfazê-la desfaz a conclusão. */
  readonly comSolucao?: boolean;
}

/** O código como estava antes de uma troca grande. */
export interface Copia {
  /** Pronto para mostrar, como "Antes de usar a solução". */
  readonly motivo: string;
  readonly data: string;
  /** Tem algo que a pessoa escreveu, e por isso nunca é apagada. */
  readonly escrita: boolean;
}

/** Um progresso guardado neste navegador. */
export interface Pessoa {
  readonly id: string;
  readonly nome: string;
  /** O capítulo mais adiantado em que ela mexeu. */
  readonly capitulo: number | undefined;
  readonly data: string;
}

/** O que muda sem que a página tenha pedido, ou depois de uma espera. */
export type EventosDoProgresso = {
  /** O caderno é de outra pessoa, ou recebeu um arquivo: o que a página dizia dele já não vale. */
  pessoa: undefined;
  /** Os arquivos foram trocados por algo que não é o editor: leia {@link Trabalho.arquivos}. */
  arquivos: undefined;
  /** Mudou o nome, um placar, uma cópia ou um aviso. */
  estado: undefined;
};

/** Um projeto que pode ir para o editor, e o que dizer sobre ele. */
export interface Partida {
  readonly projeto: Projeto;
  readonly notas: readonly string[];
  /** Ele continua o código que a pessoa escreveu. */
  readonly herdada?: boolean;
  /** Se ele é o nosso código com os toques dela, o mesmo código sem os toques. */
  readonly nosso?: Projeto;
  /** Ninguém conferiu se ele compila. */
  readonly incerta?: boolean;
}

/** Da que tem mais da pessoa à mais segura: vale a primeira que funcionar. */
export type Partidas = readonly [Partida, ...Partida[]];

/** O trabalho em um capítulo. Toda mudança vale na hora, e é guardada em seguida. */
export interface Trabalho {
  /** O capítulo de hoje, que é o da lição. */
  readonly capitulo: CapituloDaOficina;
  /** O capítulo a que o projeto pertence: dele vêm as verificações, a solução e os prontos. */
  readonly edicao: CapituloDaOficina;
  /** Os arquivos que o tutorial mudou neste capítulo depois que a pessoa o começou. */
  readonly mudancasDoTutorial: readonly string[];
  /** Ela já soube dessas mudanças, e preferiu ficar como está. */
  readonly dispensouAtualizacao: boolean;
  /** O projeto inteiro, sem as verificações. */
  readonly arquivos: Projeto;
  /** Há aqui algo dela. Até lá, o projeto acompanha o capítulo anterior. */
  readonly comecou: boolean;
  /** Este código já passou nas verificações, mesmo que tenha mudado depois. */
  readonly aprovado: boolean;
  /** De onde vieram os arquivos, e o que não pôde vir junto. Uma frase por item. */
  readonly notas: readonly string[];
  /** Os jeitos de começar que existem para esta pessoa, neste capítulo. */
  readonly comecos: readonly Comeco[];
  /** O capítulo anterior, se o código que está nele ainda não passou nas verificações. */
  readonly anteriorSemConferir: Trabalho | undefined;
  /** Ela mexeu em um capítulo anterior depois de começar este. */
  readonly anteriorMudou: boolean;
  /** Os arquivos em que há algo dela para trazer de lá. */
  readonly novidadesDoAnterior: readonly string[];
  /** Da mais nova para a mais velha. */
  readonly copias: readonly Copia[];
  /** O último resultado da bateria, se ela já rodou. */
  placar(bateria: Bateria): Placar | undefined;
  /**
   * Muda ou cria um arquivo; com `undefined`, apaga. Pode ser chamado a cada tecla.
   * @throws Error, com a mensagem para a pessoa, se o caminho não serve.
   */
  escrever(caminho: string, texto: string | undefined): void;
  /** Anota o resultado de uma bateria. */
  registrar(bateria: Bateria, passaram: number, total: number): void;
  /** Traz os arquivos prontos até o passo, contado a partir de 1, como `npm run prontos`. */
  trazerProntos(passo: number): void;
  /** Traz os arquivos prontos que o código já importa. Chame antes de rodar e de verificar. */
  trazerProntosEsquecidos(): void;
  /** Troca o projeto por outro da pessoa, guardando antes uma cópia com este motivo. */
  substituir(arquivos: Projeto, motivo: string): void;
  /** O fim do capítulo, ou do desafio, com os toques da pessoa. */
  solucao(bateria: Bateria): Partida;
  /** Põe a solução no editor, guardando uma cópia, e anota que ela foi usada. */
  usarSolucao(bateria: Bateria, solucao?: Partida): void;
  /** Com o que o capítulo pode começar. Sem argumento, do mesmo jeito de antes. */
  partidas(comeco?: Comeco): Partidas;
  /** Escolhe uma das {@link partidas} para quem ainda não {@link comecou}. Não grava nada. */
  comecarCom(partida: Partida): void;
  /** Volta ao começo do capítulo de hoje, guardando uma cópia. */
  recomecar(comeco?: Comeco, partida?: Partida): void;
  /** Junta a este capítulo as {@link novidadesDoAnterior}, guardando uma cópia. */
  trazerMudancas(): void;
  /** Como o projeto ficaria com as {@link mudancasDoTutorial}. */
  atualizacoes(): Partidas;
  /** Passa para o capítulo de hoje com uma das {@link atualizacoes}, guardando uma cópia. */
  atualizar(partida: Partida): void;
  /** Anota que a pessoa prefere ficar na edição em que começou. */
  dispensarAtualizacao(): void;
  /** Volta a uma das {@link copias}, por padrão a mais nova. O código de agora vira outra cópia. */
  restaurar(indice?: number): void;
  /** O projeto npm, em um zip: o trabalho de agora, ou o início do capítulo de hoje. */
  zip(qual?: 'meu' | 'inicial'): ParaBaixar;
}

import type { EdicaoEm } from '../../capitulos/Edicao';
import { semCriacoes, SEM_CRIACOES, type Criacoes } from './criacoes';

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

/** De cada caminho para o seu texto, ou para `null`, se o arquivo deixa de existir. */
export type Diferencas = Readonly<Record<string, string | null>>;

/** Os arquivos de um capítulo, como o tutorial os tinha no dia em que a pessoa o começou. */
export type Edicao = EdicaoEm<Diferencas>;

/** Um projeto da pessoa, e de onde ele veio. As diferenças contam desde o início da edição. */
export interface Codigo {
  /** Uma das {@link Folha.edicoes}. */
  readonly edicao: string;
  readonly arquivos: Diferencas;
  /** Como o projeto estava da última vez em que passou nas verificações do capítulo. */
  readonly aprovados?: Diferencas;
  /** Com o que o capítulo começou, para saber depois o que mudou no anterior. */
  readonly partida: Diferencas;
  /** O carimbo do trabalho de onde a partida veio. */
  readonly origem: string;
  /** A partida trouxe o código que ela escreveu no capítulo anterior, e não o nosso. */
  readonly herdado: boolean;
  /** Só existe se foi a pessoa que escolheu. */
  readonly comeco?: Comeco;
  /** Ela mexeu nele desde o começo, ou desde que usou a solução. */
  readonly escrito: boolean;
  /** Os exercícios cuja solução foi posta neste código. */
  readonly solucoes: readonly string[];
}

/** Uma cópia, com o código dela. */
export interface CopiaGuardada extends Omit<Copia, 'escrita'> {
  readonly codigo: Codigo;
  /** Quantas verificações do capítulo passavam. */
  readonly passaram: number;
}

/** O que se guarda de um capítulo. Nada aqui depende do tutorial de hoje. */
export interface Folha {
  /** O número que o capítulo tinha na última mudança. */
  readonly numero: number;
  /** A última mudança. */
  readonly data: string;
  /** Quantas vezes cada visita mudou o código. Diz qual de duas folhas veio da outra. */
  readonly visitas: Readonly<Record<string, number>>;
  /** As que o código e as cópias usam, pelo carimbo. */
  readonly edicoes: Readonly<Record<string, Edicao>>;
  readonly codigo: Codigo;
  /** Da mais nova para a mais velha. */
  readonly copias: readonly CopiaGuardada[];
  readonly notas: readonly string[];
  /** Pelo nome do exercício, como `capitulo` e `desafio`. */
  readonly placares: Readonly<Record<string, Placar>>;
  /** Os exercícios em que ela usou a solução, mesmo que a tenha desfeito. */
  readonly solucoesUsadas: readonly string[];
  /** O carimbo de uma edição mais nova, para a qual ela preferiu não passar. */
  readonly dispensada?: string;
}

/** O progresso de uma pessoa. Nunca é alterado: cada mudança cria outro. */
export interface Caderno {
  /** Sorteado, para reconhecer dois arquivos do mesmo progresso. */
  readonly id: string;
  readonly nome: string;
  /** A última mudança. */
  readonly data: string;
  /** Pelo {@link idDoCapitulo}. Só entram aqueles em que a pessoa mexeu. */
  readonly capitulos: Readonly<Record<string, Folha>>;
  readonly criacoes: Criacoes;
}

/** O tamanho máximo do nome de uma pessoa. */
export const MAXIMO_DO_NOME = 80;

/** O nome da pasta de um capítulo, sem o número, que muda se outro capítulo entra antes dele. */
export function idDoCapitulo(nome: string): string {
  return nome.replace(/^\d+-/, '');
}

/** A data e a hora, como o caderno as guarda. */
export function agora(): string {
  return new Date().toISOString();
}

/** Um nome que nenhum outro computador vai sortear. */
export function sortearId(): string {
  // O randomUUID não existe em uma página servida por http na rede da escola.
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('');
}

/** Um caderno em branco. */
export function novoCaderno(): Caderno {
  return { id: sortearId(), nome: '', data: agora(), capitulos: {}, criacoes: SEM_CRIACOES };
}

/** Os capítulos em que a pessoa mexeu, em ordem. */
export function numerosDe({ capitulos }: Caderno): number[] {
  return Object.values(capitulos)
    .map(({ numero }) => numero)
    .sort((a, b) => a - b);
}

/** Diz se não há nada a perder. */
export function estaEmBranco(caderno: Caderno): boolean {
  return caderno.nome === '' && numerosDe(caderno).length === 0 && semCriacoes(caderno.criacoes);
}

/** A pessoa no máximo apertou Verificar: não há aqui nada que seja dela. */
export function soOlhou({ codigo, copias, placares }: Folha): boolean {
  const concluiu = Object.values(placares).some(({ concluidoEm }) => concluidoEm);
  return !codigo.escrito && !codigo.comeco && copias.length === 0 && !concluiu;
}

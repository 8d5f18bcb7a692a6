// Os três lugares em que a sala de quem aprende mora ao longo do tutorial.
import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Projeto } from '../../../bancada/projeto/Projeto';
import { MINHA_OUTRA_SALA, MINHA_SALA, MINHA_SALA_EM_CSV } from '../../../capitulos/soDela';
import { comArquivo, declararEm, escreverEm, lerCodigo } from './Achado';
import { entreAspas } from './Codigo';
import { MONTAGEM, plantaNoCodigo, PRINCIPAL } from './codigoAntigo';

/** O arquivo de uma sala, e o jeito de lê-lo e de escrevê-lo. */
export interface Morada {
  readonly arquivo: string;
  /** O código que joga nela. */
  readonly leitor: string;
  /** Onde o herói começa, se o código não diz. */
  readonly partida: Posicao;
  /** Os símbolos que a borda aceita, se não são todos. */
  readonly borda?: string;
  /** As fileiras, ainda que o arquivo tenha um erro. */
  ler(projeto: Projeto): string[] | undefined;
  /** Diz se o {@link leitor} deste projeto joga nela. */
  emUso(projeto: Projeto): boolean;
  /** O projeto com estas fileiras. Se servir, o arquivo de `meus` vai junto, com os comentários. */
  escrever(projeto: Projeto, fileiras: readonly string[], meus: Projeto): Projeto;
}

/** Uma sala que é uma lista de textos. Na versão 1 do progresso, ela ficava dentro do leitor. */
class Lista implements Morada {
  constructor(
    readonly arquivo: string,
    private readonly variavel: string,
    readonly leitor: string,
    readonly partida: Posicao,
    readonly borda?: string,
  ) {}

  ler(projeto: Projeto): string[] | undefined {
    return (this.noLeitor(projeto) ?? plantaNoCodigo(projeto, this.arquivo, this.variavel))?.valor;
  }

  emUso(projeto: Projeto): boolean {
    return importa(projeto, this) || this.noLeitor(projeto) !== undefined;
  }

  escrever(projeto: Projeto, fileiras: readonly string[], meus: Projeto): Projeto {
    const { arquivo, variavel } = this;
    const lista = `[\n${fileiras.map((fileira) => `  ${entreAspas(fileira)},\n`).join('')}]`;
    const antiga = this.noLeitor(projeto);
    if (antiga) return escreverEm(projeto, [antiga], lista);
    const codigo = lerCodigo(meus, arquivo);
    const minha = codigo.soGuarda(variavel) && plantaNoCodigo(meus, arquivo, variavel);
    if (!minha) return declararEm(projeto, arquivo, variavel, lista);
    const comOMeu = comArquivo(projeto, arquivo, codigo.texto);
    return iguais(minha.valor, fileiras) ? comOMeu : escreverEm(comOMeu, [minha], lista);
  }

  /** Depois do CSV, uma planta em `montarPartida.ts` é a sala de treino do capítulo 18. */
  private noLeitor(projeto: Projeto): ReturnType<typeof plantaNoCodigo> {
    if (importa(projeto, this) || projeto.has('model/wumboss/Planta.ts')) return undefined;
    return plantaNoCodigo(projeto, this.leitor, this.variavel);
  }
}

/** A dos capítulos 3 a 8. */
export const PRIMEIRA: Morada = new Lista(MINHA_SALA, 'planta', PRINCIPAL, { x: 4, y: 5 }, 'P>');

/** A dos capítulos 9 a 14. */
export const SEGUNDA: Morada = new Lista(MINHA_OUTRA_SALA, 'LINHAS', MONTAGEM, { x: 1, y: 1 });

/** A que o capítulo 15 põe em um arquivo. */
export const PLANILHA: Morada = {
  arquivo: MINHA_SALA_EM_CSV,
  leitor: MONTAGEM,
  partida: { x: 1, y: 1 },
  borda: 'P',
  ler(projeto) {
    const fileiras = linhasDoCsv(projeto).flatMap((linha) => {
      const casas = linha.replace(/[,;\t]+$/, '').split(/[,;\t]/);
      if (casas.length > 1)
        return casas.map((casa) => casa.replace(/["\s]/g, '')[0] ?? '_').join('');
      return /^P\S+P$/.test(linha) ? linha : [];
    });
    return fileiras.length > 2 ? fileiras : undefined;
  },
  emUso: (projeto) => importa(projeto, PLANILHA),
  escrever(projeto, fileiras, meus) {
    const linhas = fileiras.map((fileira) => [...fileira].join(','));
    const minhas = linhasDoCsv(meus).map((linha) => linha.replaceAll(';', ','));
    const serve = !PLANILHA.emUso(projeto) || iguais(minhas, linhas);
    const texto = (serve && meus.get(MINHA_SALA_EM_CSV)) || `${linhas.join('\n')}\n`;
    return comArquivo(projeto, MINHA_SALA_EM_CSV, texto);
  },
};

/** Diz se são a mesma sala. */
export function iguais(uma: readonly string[] | undefined, outra: readonly string[]): boolean {
  return uma?.join('\n') === outra.join('\n');
}

function linhasDoCsv(projeto: Projeto): string[] {
  const linhas = (projeto.get(MINHA_SALA_EM_CSV) ?? '').split('\n');
  return linhas.map((linha) => linha.trim()).filter(Boolean);
}

function importa(projeto: Projeto, { leitor, arquivo }: Morada): boolean {
  const codigo = lerCodigo(projeto, leitor);
  const nome = arquivo.slice(arquivo.lastIndexOf('/')).replace('.ts', '');
  return codigo
    .todos('ImportDeclaration')
    .some((no) => codigo.textoDe(no.getChild('String'))?.includes(nome));
}

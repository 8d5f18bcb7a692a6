import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import { simplificar } from '../../model/nucleo/simplificar';
import type { Paleta } from './lerPaleta';
import { lerSprite, type Sprite } from './lerSprite';

/** A aparência de uma sala. Não muda regra nenhuma. */
export interface Cenario {
  /** As palavras que, no nome de uma sala, pedem este cenário. Sem acentos nem maiúsculas. */
  readonly palavras: readonly string[];
  /** A cor do que o herói vê. */
  readonly luz: string;
  /** A cor do que ele só lembra, e da rocha em volta. */
  readonly sombra: string;
  /** Para cada cor da paleta que muda aqui, a cor nova. */
  readonly trocas: ReadonlyMap<string, string>;
  /** Os enfeites, o chão e as paredes. */
  readonly desenhos: Sprite;
}

const COR = /^#[0-9a-f]{6}$/;
const POSES = ['normal', 'chao', 'parede', 'frente', 'mural'];

/**
 * Lê um cenário: linhas como `Luz: #ffdca8` e, depois delas, desenhos escritos como os de um sprite.
 *
 * @param texto - O conteúdo do arquivo.
 * @param arquivo - O nome do arquivo, para as mensagens de erro.
 * @param paleta - A cor de cada letra.
 * @throws ErroDeArquivo com todos os problemas encontrados.
 */
export function lerCenario(texto: string, arquivo: string, paleta: Paleta): Cenario {
  const trocas = new Map<string, string>();
  const cenario = { palavras: [] as string[], luz: '#ffdca8', sombra: '#171426', trocas };
  const problemas: Problema[] = [];

  const soDesenhos = texto.split(/\r\n|\r|\n/).map((conteudo, indice) => {
    const reclamar = (mensagem: string): void =>
      void problemas.push({ linha: indice + 1, coluna: 1, mensagem });
    const lerCor = (cor: string): string => {
      if (!COR.test(cor)) reclamar(`"${cor}" não é uma cor; use # e seis dígitos, como #ffc94a.`);
      return cor;
    };
    const pose = /^\[(.*)\]/.exec(conteudo)?.[1];
    if (pose !== undefined && !POSES.includes(pose))
      reclamar(`um cenário não tem [${pose}]; use [chao], [parede], [frente] ou [mural].`);
    const [, nome, valor = ''] = /^([^#:]+):(.*)/.exec(conteudo) ?? [];
    if (nome === undefined) return conteudo;

    const campo = simplificar(nome.trim());
    if (campo === 'palavras') cenario.palavras.push(...palavrasDe(valor));
    else if (campo === 'luz' || campo === 'sombra')
      cenario[campo] = lerCor(valor.trim().toLowerCase());
    else if (campo === 'cores') {
      for (const troca of valor.split(',').filter((uma) => uma.trim())) {
        const [letra = '', ...cor] = troca.trim().split(/\s+/);
        const antiga = paleta.get(letra);
        if (antiga) trocas.set(antiga, lerCor(cor.join(' ').toLowerCase()));
        else reclamar(`a cor "${letra}" não está na paleta; escreva como em "2 #3f3436".`);
      }
    } else reclamar(`um cenário não tem "${nome.trim()}"; use Palavras, Luz, Sombra ou Cores.`);
    // Um comentário no lugar da linha mantém a numeração das outras.
    return '#';
  });

  if (problemas.length > 0) throw new ErroDeArquivo(arquivo, problemas.slice(0, 20));
  return { ...cenario, desenhos: lerSprite(soDesenhos.join('\n'), arquivo, paleta) };
}

/** As palavras de um texto, sem acentos, maiúsculas nem o "s" do plural. */
export function palavrasDe(texto: string): string[] {
  const palavras = simplificar(texto).match(/[a-z0-9]+/g) ?? [];
  return palavras.map((palavra) => palavra.replace(/s$/, ''));
}

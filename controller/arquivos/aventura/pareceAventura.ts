import { lerLinhaDaLegenda, lerRotulo, separarLinhas } from './linhas';

/**
 * Diz se um texto, mesmo com erros, é uma aventura, e não uma sala com um título como "Sala: Cofre".
 * Em uma planilha, as linhas acima do desenho são anotações: é preciso mais para convencer.
 */
export function pareceAventura(texto: string, arquivo = ''): boolean {
  const linhas = separarLinhas(texto).filter((linha) => linha.texto);
  const rotulos = linhas.flatMap((linha) => lerRotulo(linha) ?? []);
  const quantos = (qual: string): number => rotulos.filter(({ rotulo }) => rotulo === qual).length;
  if (quantos('aventura') + quantos('sala') === 0) return false;

  const explica = (sentido = ''): boolean => /^["“]?\p{L}{3}/u.test(sentido);
  if (linhas.some((linha) => explica(lerLinhaDaLegenda(linha, false)?.sentido.texto))) return true;
  const certos = rotulos.filter(({ deslize }) => !deslize);
  if (/\.[ct]sv$/i.test(arquivo))
    return certos.filter(({ rotulo }) => rotulo === 'sala').length > 1;
  return rotulos.length > 1 && (certos.length > 0 || quantos('aventura') > 0);
}

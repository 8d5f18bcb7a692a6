import { diffArrays } from 'diff';
import { emLinhas } from '../blocos';

/** Uma troca: as linhas de `inicio` até antes de `fim` dão lugar às `novas`. */
export interface Trecho {
  readonly inicio: number;
  readonly fim: number;
  readonly novas: readonly string[];
}

/** As trocas que levam de um texto a outro, em ordem. */
export function trechosEntre(antes: string, depois: string): Trecho[] {
  const trechos: Trecho[] = [];
  let linha = 0;
  for (const { added, removed, value } of diffArrays(emLinhas(antes), emLinhas(depois))) {
    const fim = added ? linha : linha + value.length;
    if (added || removed) {
      const aberto = trechos.at(-1)?.fim === linha ? trechos.pop() : undefined;
      const novas = [...(aberto?.novas ?? []), ...(added ? value : [])];
      trechos.push({ inicio: aberto?.inicio ?? linha, fim, novas });
    }
    linha = fim;
  }
  return trechos;
}

/** O texto com estas trocas, que não podem brigar entre si. */
export function aplicarTrechos(texto: string, trechos: readonly Trecho[]): string {
  const linhas = emLinhas(texto);
  for (const { inicio, fim, novas } of emOrdem(trechos).reverse()) {
    linhas.splice(inicio, fim - inicio, ...novas);
  }
  return linhas.map((linha) => `${linha}\n`).join('');
}

/** Duas trocas brigam se mexem na mesma linha, ou inserem no mesmo ponto. Ser vizinha não é briga. */
export function brigam(um: Trecho, outro: Trecho): boolean {
  const mesmoPonto = [um.fim, outro.inicio, outro.fim].every((linha) => linha === um.inicio);
  return mesmoPonto || (um.inicio < outro.fim && outro.inicio < um.fim);
}

/** Uma troca de tantas linhas por outras tantas vira uma troca por linha, e assim briga menos. */
export function linhaALinha(trecho: Trecho): Trecho[] {
  const { inicio, fim, novas } = trecho;
  if (novas.length !== fim - inicio) return [trecho];
  return novas.map((nova, i) => ({ inicio: inicio + i, fim: inicio + i + 1, novas: [nova] }));
}

/**
 * Junta duas versões que partiram do mesmo texto. Onde elas brigam ficam as duas, entre as marcas
 * que o git usa.
 */
export function juntarComMarcas(
  base: string,
  editada: string,
  doPasso: string,
): { texto: string; brigou: boolean } {
  const nossos = trechosEntre(base, editada).flatMap(linhaALinha);
  const repetido = (um: Trecho): boolean =>
    nossos.some((outro) => JSON.stringify(outro) === JSON.stringify(um));
  const deles = trechosEntre(base, doPasso)
    .flatMap(linhaALinha)
    .filter((um) => !repetido(um));

  const grupos: Trecho[][] = [];
  for (const trecho of emOrdem([...nossos, ...deles])) {
    const grupo = grupos.at(-1);
    if (grupo?.some((outro) => brigam(trecho, outro))) grupo.push(trecho);
    else grupos.push([trecho]);
  }
  const trechos = grupos.flatMap((grupo) => {
    if (grupo.length === 1) return grupo;
    const inicio = Math.min(...grupo.map((um) => um.inicio));
    const fim = Math.max(...grupo.map((um) => um.fim));
    const lado = (todos: readonly Trecho[]): string[] => {
      const linhas = emLinhas(
        aplicarTrechos(
          base,
          grupo.filter((um) => todos.includes(um)),
        ),
      );
      return linhas.slice(inicio, linhas.length - (emLinhas(base).length - fim));
    };
    const novas = ['<<<<<<< a sua edição', ...lado(nossos), '=======', ...lado(deles)];
    return [{ inicio, fim, novas: [...novas, '>>>>>>> este passo'] }];
  });
  return { texto: aplicarTrechos(base, trechos), brigou: grupos.some(({ length }) => length > 1) };
}

function emOrdem(trechos: readonly Trecho[]): Trecho[] {
  return [...trechos].sort((a, b) => a.inicio - b.inicio || a.fim - b.fim);
}

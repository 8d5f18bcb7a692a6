import type { Capitulo } from '../../tutorial/montagem/Capitulo';
import { montarProjeto } from '../../tutorial/montagem/montarProjeto';
import { empacotar, lerPacote } from '../../tutorial/montagem/pacoteDeCapitulos';
import { lerMolde } from '../../tutorial/montagem/projetoAvulso';

/** O que `wumboss oficina` escreve para cada capítulo, passando pelo mesmo pacote que ele lê. */
export function projetosDe(capitulos: readonly Capitulo[]) {
  const tutorial = lerPacote(empacotar(capitulos, lerMolde(capitulos)));
  return (numero: number) =>
    montarProjeto(
      tutorial,
      tutorial.capitulos.find((capitulo) => capitulo.numero === numero)!,
    );
}

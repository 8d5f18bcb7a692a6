import type { Capitulo } from '../../ferramentas/capitulos/Capitulo';
import { montarProjeto } from '../../ferramentas/capitulos/montarProjeto';
import { empacotar, lerPacote } from '../../ferramentas/capitulos/pacoteDeCapitulos';
import { lerMolde } from '../../ferramentas/capitulos/projetoAvulso';

/** O que `wumboss oficina` escreve para cada capítulo, passando pelo mesmo pacote que ele lê. */
export function projetosDe(capitulos: readonly Capitulo[]) {
  const tutorial = lerPacote(empacotar(capitulos, lerMolde(capitulos)));
  return (numero: number) =>
    montarProjeto(
      tutorial,
      tutorial.capitulos.find((capitulo) => capitulo.numero === numero)!,
    );
}

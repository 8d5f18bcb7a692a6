import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../model/wumboss/Peca';
import { MODOS } from '../wumboss/Modo';

/** O tipo de uma partida, em palavras: "Expedição · Caçadora · Difícil". */
export function descreverOpcoes(
  { modo, heroi = 'heroi', dificuldade, sala }: Omit<OpcoesDaPartida, 'semente'>,
  catalogo: Catalogo<Peca>,
): string {
  if (sala) return 'Sala avulsa';
  const escolhido = MODOS.find(({ id }) => id === modo);
  const partes = [
    escolhido?.nome ?? modo,
    escolhido?.escolheHeroi && (catalogo.porId(heroi)?.ficha.nome ?? heroi),
    escolhido?.dificuldades.find(({ id }) => id === dificuldade)?.nome ?? dificuldade,
  ];
  return partes.filter(Boolean).join(' · ');
}

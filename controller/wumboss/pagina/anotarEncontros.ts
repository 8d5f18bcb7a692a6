import type { Ficha } from '../../../model/nucleo/Ficha';
import type { Criatura } from '../../../model/wumboss/Criatura';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import type { Bestiario } from '../Bestiario';
import type { Testemunha } from '../salvamento/partidaSalva';

/** Põe no bestiário cada inimigo que aparecer nesta partida, e conta no diário os que são novos. */
export function anotarEncontros(partida: PartidaDoSubmundo, bestiario: Bestiario): void {
  const anotar = ({ id, nome, descricao = '' }: Ficha): void => {
    if (!bestiario.anotar(id)) return;
    partida.publicar('avisou', { texto: `Novo no bestiário: ${nome}. ${descricao}`.trim() });
  };
  aVista(partida).forEach(anotar);
  observarEncontros(partida, anotar);
}

/** Põe no bestiário os inimigos que apareceram antes de a partida ser salva, talvez em outra máquina. */
export function relembrarEncontros(bestiario: Bestiario): Testemunha {
  return (passado) => {
    const vistos = new Set<string>();
    observarEncontros(passado, ({ id }) => vistos.add(id));
    return () => vistos.forEach((id) => bestiario.anotar(id));
  };
}

function observarEncontros(partida: PartidaDoSubmundo, anotar: (ficha: Ficha) => void): void {
  partida.observar('mudou', () => aVista(partida).forEach(anotar));
  // Há quem ataque do escuro, e quem morra ainda disfarçado.
  partida.observar('golpeou', ({ atacante, alvo }) =>
    dosInimigos([atacante, alvo]).forEach(anotar),
  );
}

function aVista({ jogo }: PartidaDoSubmundo): Ficha[] {
  return dosInimigos(jogo.visao.inimigos.filter(({ oculto }) => !oculto));
}

function dosInimigos(criaturas: readonly Criatura[]): Ficha[] {
  return criaturas.filter(({ categoria }) => categoria === 'inimigo').map(({ ficha }) => ficha);
}

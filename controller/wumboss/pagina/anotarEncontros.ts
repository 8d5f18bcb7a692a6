import type { Criatura } from '../../../model/wumboss/Criatura';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import type { Bestiario } from '../Bestiario';

/** Põe no bestiário cada inimigo que aparecer nesta partida, e conta no diário os que são novos. */
export function anotarEncontros(partida: PartidaDoSubmundo, bestiario: Bestiario): void {
  const anotar = ({ categoria, ficha }: Criatura): void => {
    if (categoria !== 'inimigo' || !bestiario.anotar(ficha.id)) return;
    partida.publicar('avisou', {
      texto: `Novo no bestiário: ${ficha.nome}. ${ficha.descricao ?? ''}`.trim(),
    });
  };
  const olharEmVolta = (): void =>
    partida.jogo.visao.inimigos.filter(({ oculto }) => !oculto).forEach(anotar);
  olharEmVolta();
  partida.observar('mudou', olharEmVolta);
  // Há quem ataque do escuro, e quem morra ainda disfarçado.
  partida.observar('golpeou', ({ atacante, alvo }) => [atacante, alvo].forEach(anotar));
}

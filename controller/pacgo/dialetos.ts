import type { Revisao } from '../arquivos/Revisao';
import type { Fileira } from '../fliperama/recortarDesenho';
import { lugaresDe } from './recortarLabirinto';

/** As letras de um dos dois jeitos de escrever um labirinto. */
export interface Dialeto {
  /** Onde o jogador começa. */
  readonly jogador: string;
  /** Onde começa um fantasma. */
  readonly fantasma: string;
  /** Um cogumelo. */
  readonly cogumelo: string;
}

/** O dialeto da oficina de Porto Alegre. É o que o jogo usa por dentro. */
export const GFP: Dialeto = { jogador: 'G', fantasma: 'F', cogumelo: 'P' };
/** O dialeto com as iniciais em inglês: _player_ e _ghost_. */
export const PGX: Dialeto = { jogador: 'P', fantasma: 'G', cogumelo: 'X' };

const OS_DOIS =
  'Ou o jogador é G, o fantasma é F e o cogumelo é P; ' +
  'ou o jogador é P, o fantasma é G e o cogumelo é X.';

/** A letra que tem o mesmo papel no outro dialeto. O que não é de dialeto fica como está. */
export function traduzir(letra: string, de: Dialeto, para: Dialeto): string {
  if (letra === de.jogador) return para.jogador;
  if (letra === de.fantasma) return para.fantasma;
  return letra === de.cogumelo ? para.cogumelo : letra;
}

/** Descobre o dialeto pelas letras presentes. Se não há como saber, desiste e explica. */
export function descobrirDialeto(fileiras: readonly Fileira[], revisao: Revisao): Dialeto {
  // F e X só existem em um dialeto cada.
  const [efe] = lugaresDe('F', fileiras);
  const [xis] = lugaresDe('X', fileiras);
  if (efe && xis) {
    const mistura = `Este X não combina com o F da linha ${efe.linha}, coluna ${efe.coluna}`;
    revisao.desistir(xis, `${mistura}: são de dialetos diferentes. ${OS_DOIS}`);
  }
  if (efe || xis) return efe ? GFP : PGX;

  // Sobram G e P. O jogador é a única letra presente, ou a que aparece uma vez só.
  const [ge, ...outrosGes] = lugaresDe('G', fileiras);
  const [pe, ...outrosPes] = lugaresDe('P', fileiras);
  if (!ge || !pe) return pe ? PGX : GFP;
  if ((outrosGes.length === 0) === (outrosPes.length === 0)) {
    revisao.desistir(
      ge,
      'Só há G e P, e não dá para saber o dialeto: qual deles é o jogador? ' +
        'Se é o G, troque-o por P e escreva os cogumelos com X. ' +
        'Se é o P, troque-o por G e escreva os fantasmas com F.',
    );
  }
  const dialeto = outrosGes.length === 0 ? GFP : PGX;
  // Com só duas letras iguais, elas também poderiam ser uma dupla de jogadores.
  if (outrosGes.length + outrosPes.length === 1) {
    const motivo = `Sem F nem X, entendi que o jogador é o ${dialeto.jogador}, que só aparece aqui.`;
    revisao.aviso(dialeto === GFP ? ge : pe, motivo);
  }
  return dialeto;
}

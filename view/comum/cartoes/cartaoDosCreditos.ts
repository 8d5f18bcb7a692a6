import { criar } from '../dom/dom';
import type { Acao, Cartao } from './Cartao';

const CREDITOS = [
  [
    'O Submundo de Wumboss',
    'O original, em Java, é de Victor Costa Dominguite e Thiago Donato Ferreira. ' +
      'Este é uma recriação a partir das regras, com código, salas, desenhos e sons próprios.',
  ],
  ['O formato da oficina', 'PacGo, da Women Who Go Porto Alegre.'],
  ['O Wumpus', 'Hunt the Wumpus, de Gregory Yob.'],
  ['Feito com', 'Excalibur, InversifyJS, mitt, pure-rand, Valibot, Papa Parse, ZzFX e TypeScript.'],
  ['Letras', 'Jersey 10 e Atkinson Hyperlegible Next, sob a licença SIL Open Font.'],
  [
    'Licença',
    'MIT: use, estude, mude e passe adiante. ' +
      'Os avisos das bibliotecas e das letras estão no fim do código-fonte desta página.',
  ],
] as const;

/** A quem o jogo deve o que é. Os `outros` são os originais dos demais jogos da página. */
export function cartaoDosCreditos(
  voltar: Acao,
  outros: readonly (readonly [string, string])[] = [],
): Cartao {
  const [wumboss, ...resto] = CREDITOS;
  const linhas = [wumboss, ...outros, ...resto].flatMap(([oQue, quem]) => [
    criar('dt', 'rotulo', oQue),
    criar('dd', '', quem),
  ]);
  return {
    id: 'creditos',
    titulo: 'Créditos',
    corpo: [criar('dl', 'creditos', ...linhas)],
    acoes: [voltar],
  };
}

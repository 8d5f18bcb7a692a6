import type { Direcao } from '../../../model/grade/Direcao';

/** O que se lê de um controle de videogame. */
export interface Manete {
  /** Os botões, na ordem do mapeamento padrão dos navegadores. */
  readonly buttons: readonly { readonly pressed: boolean }[];
  /** As alavancas, de -1 a 1. */
  readonly axes: readonly number[];
}

/** Os botões na ordem do mapeamento padrão, com os nomes do Xbox. `l3` e `r3` afundam as alavancas. */
// prettier-ignore
const BOTOES = [
  'a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'select', 'start', 'l3', 'r3',
  'norte', 'sul', 'oeste', 'leste',
] as const;

/** Um botão do controle. A alavanca da esquerda vale pelo direcional. */
export type BotaoDaManete = (typeof BOTOES)[number];

/** Até onde a alavanca vai sem querer, só com o peso do dedo. */
const FOLGA = 0.5;
/** A vantagem da direção que já valia. Sem ela, um dedo trêmulo na diagonal daria vários passos. */
const VANTAGEM = 0.2;

/** O que está apertado agora. `jaEstava` diz o que estava na leitura anterior. */
export function lerManete(
  { buttons, axes: [x = 0, y = 0] }: Manete,
  jaEstava: (botao: BotaoDaManete) => boolean,
): BotaoDaManete[] {
  const inclinacao: Partial<Record<BotaoDaManete, number>> & Record<Direcao, number> = {
    norte: -y,
    sul: y,
    oeste: -x,
    leste: x,
  };
  const forca = (botao: BotaoDaManete): number =>
    (inclinacao[botao] ?? 0) + (jaEstava(botao) ? VANTAGEM : 0);
  const alavanca = BOTOES.reduce((um, outro) => (forca(outro) > forca(um) ? outro : um));
  return BOTOES.filter(
    (botao, i) => buttons[i]?.pressed || (botao === alavanca && forca(botao) > FOLGA),
  );
}

import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Entidade } from '../../model/nucleo/Entidade';
import type { Posicao } from '../../model/nucleo/Posicao';
import { Comida } from '../../model/pacgo/Comida';
import { MARCAS, type Labirinto } from '../../model/pacgo/Labirinto';
import { MAXIMO_DE_FANTASMAS } from '../arquivos/limites';
import type { Lugar, Revisao } from '../arquivos/Revisao';
import type { Fileira } from '../fliperama/recortarDesenho';
import type { Dialeto } from './dialetos';
import { lugaresDe } from './recortarLabirinto';

/** O que o leitor sabe sobre o arquivo de onde veio um labirinto. */
export interface Leitura {
  /** As fileiras, como foram digitadas. */
  readonly fileiras: readonly Fileira[];
  /** O dialeto delas. */
  readonly dialeto: Dialeto;
  /** As entidades do jogo. */
  readonly catalogo: Catalogo<Entidade>;
}

/** Anota o que impede de jogar, ou de vencer, um labirinto bem escrito. */
export function conferirLabirinto(labirinto: Labirinto, leitura: Leitura, revisao: Revisao): void {
  const { fileiras, dialeto, catalogo } = leitura;
  const lugarDe = ({ x, y }: Posicao): Lugar => {
    const { linha = 1, coluna = 1 } = fileiras[y] ?? {};
    return { linha, coluna: coluna + x };
  };
  const canto = lugarDe({ x: 0, y: 0 });
  const { casas } = labirinto;

  const inicio = casas.find((casa) => labirinto.em(casa) === MARCAS.jogador);
  if (!inicio) revisao.desistir(canto, `Falta o jogador. Marque o início com ${dialeto.jogador}.`);
  const [, segundo, terceiro] = lugaresDe(dialeto.jogador, fileiras);
  const outro = `Este já é o ${terceiro ? 'terceiro' : 'segundo'} ${dialeto.jogador}`;
  if (terceiro) revisao.erro(terceiro, `${outro}, e só cabem dois jogadores.`);
  else if (segundo) revisao.aviso(segundo, `${outro}: só o jogador 2 começa aqui, se houver um.`);

  const demais = lugaresDe(dialeto.fantasma, fileiras)[MAXIMO_DE_FANTASMAS];
  if (demais) revisao.erro(demais, `Há fantasmas demais. O limite é ${MAXIMO_DE_FANTASMAS}.`);

  const comidas = catalogo.exemplares.filter((exemplar) => exemplar instanceof Comida);
  let haOQueComer = false;
  for (const casa of casas) {
    const comida = comidas.find(({ ficha }) => ficha.simbolo === labirinto.em(casa));
    if (comida?.obrigatoria) haOQueComer = true;
    if (!comida || labirinto.passos(casa, inicio) < Infinity) continue;
    const causa = `O jogador não alcança ${comida.nomeComArtigo} desta casa. Abra um caminho.`;
    if (comida.obrigatoria) revisao.erro(lugarDe(casa), causa);
    else revisao.aviso(lugarDe(casa), causa);
  }
  if (!haOQueComer) revisao.erro(canto, 'Não há nenhuma pastilha. Marque ao menos uma, com ".".');
}

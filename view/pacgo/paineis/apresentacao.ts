import type { PacGo } from '../../../model/pacgo/PacGo';
import type { Arte } from '../../comum/arte/Arte';
import type { Apresentacao, Desfecho, Marcador } from '../../comum/fliperama/Apresentacao';
import { contar, maiuscula } from '../../comum/texto/frases';
import type { Observada } from '../../Observada';
import { emSegundos, quadrosDoJogador } from '../cena/figurino';
import { pintarChao, pintarParede } from '../cena/pintarCasa';

const DESENHO_DA_CAPA = ['######', 'a j..c', '#.##.#', '..f..m', '######'];
const SPRITES_DA_CAPA: Readonly<Record<string, string>> = {
  '.': 'pastilha',
  a: 'fantasma-alma',
  c: 'cogumelo',
  f: 'fantasma-fogo',
  j: 'jogador',
  m: 'fantasma-mula',
};

/** As palavras e as figuras do PacGo, fora da cena. */
export const apresentacao: Apresentacao<PacGo> = {
  lema: 'Uma capivara com fome, um labirinto mal-assombrado.',
  credito: 'Inspirado no PacGo, da oficina do Women Who Go Porto Alegre.',
  regras: [
    ['pastilha', 'Coma todas as pastilhas. Quem sai por uma borda entra pela outra.'],
    [
      'fantasma-alma',
      'Fuja dos fantasmas: você tem 3 vidas. No difícil, cada um caça de um jeito.',
    ],
    ['cogumelo', 'O cogumelo transforma os fantasmas em bombons por 10 segundos.'],
    ['bombom', 'Cada bombom vale 500. Cuidado quando as paredes piscarem!'],
  ],
  pintarCapa,
  placar,
  anunciar,
  desfecho,
};

function pintarCapa(tela: CanvasRenderingContext2D, arte: Arte): void {
  DESENHO_DA_CAPA.forEach((linha, y) =>
    [...linha].forEach((letra, x) => {
      const aberta = (dx: number, dy: number): boolean =>
        (DESENHO_DA_CAPA[y + dy]?.[x + dx] ?? '#') !== '#';
      if (letra === '#') pintarParede(tela, { x, y }, aberta, { arte, sprite: 'parede' });
      else pintarChao(tela, { x, y }, arte.quadros(SPRITES_DA_CAPA[letra] ?? '')[0]);
    }),
  );
}

function placar(jogo: PacGo, arte: Arte): Marcador[] {
  const { jogadores, poder, turno } = jogo;
  const vidas = jogadores.map((jogador) => ({
    nome: jogadores.length === 1 ? 'Vidas' : jogador.numero === 1 ? 'Capivara' : 'Tatu',
    valor: jogador.vidas,
    figura: jogadores.length === 1 ? arte.quadros('coracao') : quadrosDoJogador(jogador, arte),
  }));
  const cogumelo = arte.quadros('cogumelo');
  const relogio =
    jogo.situacao === 'jogando'
      ? { nome: 'Poder', valor: `${emSegundos(poder.restante, jogo)} s`, figura: cogumelo }
      : { nome: 'Tempo', valor: `${emSegundos(turno, jogo)} s` };
  return [
    { nome: 'Pontos', valor: jogo.pontos },
    ...vidas,
    { nome: 'Faltam', valor: jogo.faltam, figura: arte.quadros('pastilha') },
    relogio,
  ];
}

function anunciar(partida: Observada<PacGo>, dizer: (frase: string) => void): void {
  const { jogo } = partida;
  partida.observar('assustou', () => dizer('Os fantasmas viraram bombons!'));
  partida.observar('acalmou', () => dizer('Os fantasmas voltaram.'));
  partida.observar('devorou', () => dizer(`Bombom! ${jogo.pontos} pontos.`));
  partida.observar('morreu', ({ jogador: { numero, vidas } }) =>
    dizer(`Pegaram ${numero === 1 ? 'a capivara' : 'o tatu'}: ${contar(vidas, 'vida')}.`),
  );
  partida.observar('comeu', () => {
    if (jogo.faltam > 0 && jogo.faltam % 25 === 0) dizer(`Faltam ${jogo.faltam}.`);
  });
}

function desfecho({ jogadores, situacao, nivel }: PacGo, arte: Arte): Desfecho {
  const venceu = situacao === 'vitoria';
  const figuras = jogadores.map((quem) =>
    quadrosDoJogador(quem, arte, venceu ? 'normal' : 'tonto'),
  );
  const [capivara, tatu] = jogadores;
  const partilha = tatu
    ? ` A capivara fez ${capivara?.pontos} pontos, e o tatu, ${tatu.pontos}.`
    : '';
  const fantasma = capivara?.pegoPor;
  if (venceu || !fantasma) return { frase: `Não sobrou nem uma migalha!${partilha}`, figuras };

  // Saber como ele caça ajuda a escapar na próxima.
  const manha = nivel === 'dificil' ? ` ${fantasma.ficha.descricao ?? ''}` : '';
  return {
    frase: `${maiuscula(fantasma.nomeComArtigo)} pegou a capivara.${partilha || manha}`,
    figuras: [arte.quadrosDe(fantasma.ficha), ...figuras],
  };
}

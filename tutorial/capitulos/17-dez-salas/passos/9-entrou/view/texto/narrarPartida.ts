import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';

/** Observa a partida e conta em palavras o que acontece. */
export function narrarPartida(partida: PartidaDoSubmundo, escrever: (texto: string) => void): void {
  partida.observar('golpeou', ({ atacante, alvo, dano }) => {
    escrever(`${atacante.ficha.nome} acerta ${alvo.ficha.nome}: ${dano} de dano.`);
  });
  partida.observar('morreu', ({ criatura }) => escrever(`${criatura.ficha.nome} caiu.`));
  partida.observar('pegou', ({ item }) => escrever(`Você pegou ${item.nomeComArtigo}.`));
  partida.observar('narrou', ({ texto }) => escrever(texto));
  partida.observar('feriu', ({ alvo, dano, causa }) => {
    escrever(`${causa.ficha.nome} fere ${alvo.ficha.nome}: ${dano} de dano.`);
  });
  partida.observar('recusou', ({ motivo }) => escrever(motivo));
  partida.observar('ameacou', ({ aviso }) => escrever(aviso));
  partida.observar('entrou', ({ sala }) => escrever(`Sala ${sala.numero}: ${sala.nome}.`));
  partida.observar('terminou', ({ situacao }) => {
    escrever(situacao === 'vitoria' ? 'Vitória!' : 'Derrota.');
  });
}

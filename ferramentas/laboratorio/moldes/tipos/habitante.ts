import { DESENHOS } from '../desenhos';
import { ENTIDADES, noSorteio, type Molde } from '../Molde';

/** Alguém que conversa, muda de assunto e se lembra do que já fez. */
export const habitante: Molde = {
  cartao: ['Habitante', 'Conversa e ajuda', 'Ferreira'],
  base: 'Habitante',
  pasta: `${ENTIDADES}habitantes/`,
  ficha: { emoji: '👴', naSala: true },
  importacoes: `import type { Ficha } from '../../../nucleo/Ficha';
import type { Fala } from '../../Conversa';
import { Habitante } from '../../Habitante';
import { trocarDeLugar } from '../../regras/companhia';
import type { Submundo } from '../../Submundo';`,
  comentario: 'Conversa com quem esbarra nele, e dá um presente. Um só.',
  corpo: () => `private jaDeuOPresente = false;

/** O que dizer sobre cada assunto. Toda conversa começa por \`inicio\`. */
protected override falar(assunto: string, jogo: Submundo): Fala {
  if (assunto === 'presente') return { texto: 'Leve esta espada. Era da minha avó.' };

  // Parado em um corredor, ele fecharia a passagem.
  const passar = { texto: 'Com licença.', fazer: () => trocarDeLugar(this, jogo) };
  if (this.jaDeuOPresente) return { texto: 'Agora é com você!', respostas: [passar] };
  return {
    texto: 'Uma visita! Vai descer só com isso?',
    respostas: [
      { texto: 'Aceito ajuda.', fazer: () => this.presentear(jogo), assunto: 'presente' },
      passar,
    ],
  };
}

private presentear(jogo: Submundo): void {
  this.entregar('espada', 1, jogo);
  this.jaDeuOPresente = true;
}`,
  teste: ({ nome }) => ({
    legenda: `O herói e, ao lado, ${nome}.`,
    fileira: '@X_',
    casos: {
      'dá a espada a quem aceita ajuda': `enviar('mover leste');
enviar('responder 1');

expect(jogo.heroi.procurar('espada')?.quantidade).toBe(1);`,
      'não oferece o presente duas vezes': `enviar('mover leste');
enviar('responder 1');
enviar('mover leste');

expect(jogo.conversa?.respostas).toEqual(['Com licença.']);`,
      'dá passagem a quem pede': `enviar('mover leste');
enviar('responder 2');

expect(jogo.heroi.posicao).toEqual({ x: 2, y: 1 });`,
    },
  }),
  ondeVer: noSorteio,
  desenho: DESENHOS.habitante,
};

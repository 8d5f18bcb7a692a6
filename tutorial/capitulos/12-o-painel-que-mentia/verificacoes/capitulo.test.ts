import { describe, expect, it } from 'vitest';
import { abrir, avancar, partidaEm } from './apoio';

describe('O painel que mentia', () => {
  it('todos os observadores sabem do começo e de cada jogada', async () => {
    const partida = await partidaEm('___');
    const [um, outro]: [number[], number[]] = [[], []];
    partida.observar('mudou', () => um.push(partida.jogo.turno));
    partida.observar('mudou', () => outro.push(partida.jogo.turno));
    partida.comecar();
    avancar(partida, 2);
    const dica = "Emita 'mudou' em comecar, e em executar depois da jogada. Veja o passo 3.";
    expect(um, dica).toEqual([0, 1, 2]);
    expect(outro, dica).toEqual([0, 1, 2]);
  });

  it('um anúncio espera o fim da jogada, e sai uma vez só', async () => {
    const partida = await partidaEm('___');
    const ordem: string[] = [];
    partida.observar('narrou', () => ordem.push('anúncio'));
    partida.executar(() => {
      partida.jogo.narrar('Psiu!');
      ordem.push('fim da jogada');
    });
    avancar(partida);
    const dica = 'Os anúncios entram em uma fila, que se esvazia depois da jogada. Veja o passo 8.';
    expect(ordem, dica).toEqual(['fim da jogada', 'anúncio']);
  });

  it('a partida avisa que terminou, e não aceita mais jogadas', async () => {
    const partida = await partidaEm('_k>_');
    const finais: string[] = [];
    partida.observar('terminou', ({ situacao }) => finais.push(situacao));
    avancar(partida, 3);
    expect(finais, "Publique 'terminou' uma vez. Veja o passo 10.").toEqual(['vitoria']);
    expect(partida.jogo.turno, 'Houve uma jogada depois do fim. Veja o passo 3.').toBe(2);
  });

  it('quem cancela a inscrição não é mais chamado', async () => {
    const partida = await partidaEm('____');
    let avisos = 0;
    const cancelar = partida.observar('mudou', () => avisos++);
    const dica = 'observar deve devolver a função que cancela a inscrição. Veja o passo 12.';
    expect(typeof cancelar, dica).toBe('function');
    avancar(partida);
    cancelar();
    avancar(partida);
    expect(avisos, dica).toBe(1);
  });

  it('as criaturas anunciam o que fazem', async () => {
    const partida = await partidaEm('_gu');
    const fatos: string[] = [];
    partida.observar('golpeou', ({ atacante }) => fatos.push(`golpeou ${atacante.tipo}`));
    partida.observar('morreu', ({ criatura }) => fatos.push(`morreu ${criatura.tipo}`));
    partida.observar('andou', ({ de, para }) => fatos.push(`andou ${para.x - de.x}`));
    partida.observar('pegou', ({ item }) => fatos.push(`pegou ${item.tipo}`));
    partida.observar('curou', ({ alvo }) => fatos.push(`curou ${alvo.tipo}`));
    for (let i = 0; i < 20 && partida.jogo.heroi.posicao.x < 3; i++) avancar(partida);
    for (const fato of ['golpeou heroi', 'morreu goblin', 'pegou cogumelo', 'curou heroi']) {
      expect(fatos, `Faltou anunciar "${fato}". Veja o passo 13.`).toContain(fato);
    }
    expect(fatos, "Anuncie 'andou' antes de mover a criatura (passo 13).").toContain('andou 1');
  });

  it('o narrador conta a aventura', async () => {
    const dica = 'Não consegui abrir view/wumboss/texto/narrarPartida.ts. Veja o passo 14.';
    const { narrarPartida } = await abrir(import('../view/wumboss/texto/narrarPartida'), dica);
    const partida = await partidaEm('_k>');
    const frases: string[] = [];
    narrarPartida(partida, (texto) => frases.push(texto));
    partida.executar(() => partida.jogo.narrar('Psiu!'));
    expect(frases, "O narrador repete o texto de 'narrou' (passo 14).").toEqual(['Psiu!']);
    avancar(partida, 2);
    expect(frases.length, 'A chave e a vitória pedem uma frase cada (passo 14).').toBeGreaterThan(
      2,
    );

    const briga = await partidaEm('_s');
    const golpes: string[] = [];
    narrarPartida(briga, (texto) => golpes.push(texto));
    avancar(briga);
    expect(golpes.length, 'O golpe e a queda pedem uma frase cada (passo 14).').toBeGreaterThan(1);
  });
});

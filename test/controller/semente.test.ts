import { describe, expect, it } from 'vitest';
import { escreverEndereco, lerEndereco } from '../../controller/pagina/endereco';
import { novaSemente } from '../../controller/pagina/novaSemente';
import { Recordes } from '../../controller/pagina/Recordes';
import { escreverSemente, lerSemente } from '../../controller/semente';
import { sementeDoDia } from '../../controller/wumboss/pagina/sementeDoDia';
import { criarPartida } from '../../src/wumboss/criarPartida';
import { Gaveta } from '../apoio/Gaveta';
import { rodar } from '../ferramentas/terminal/apoio';

const TATUS = ['Tatu-427', 'tatu 427', ' TATÚ – 427 ', 'tatu_427', 'tatu427', 'ta tu−427\u200b'];
const pelaPagina = (trecho: string) => lerEndereco(trecho, { id: '', opcoes: [] }, () => '');

describe('uma semente copiada da lousa', () => {
  it.each([
    ['tatu-427', TATUS],
    ['7ob', ['7º B', '7ºB', '7o-b', '7° b']],
    ['2aserie', ['2ª Série', '2a serie']],
    ['dia-2027-03-09', ['Dia 2027 03 09', 'dia20270309']],
    ['-', ['', ' ', '—']],
  ])('%s é uma só, escrita de qualquer jeito', (semente, jeitos) => {
    for (const jeito of [semente, ...jeitos]) expect(lerSemente(jeito)).toBe(semente);
  });

  it('não muda, se foi o jogo que a fez', () => {
    const sorteadas = Array.from({ length: 100 }, (_, i) => novaSemente(() => i / 100));
    const feitas = [...sorteadas, sementeDoDia(new Date(2031, 2, 9)), 'abc', '42'];
    for (const semente of feitas.flatMap((uma) => [uma, `${uma}-1`, `${uma}-11`]))
      expect(lerSemente(semente)).toBe(semente);
  });

  it('dá a mesma caverna na página e na biblioteca', () => {
    const esperado = criarPartida({ semente: 'tatu-427' }).salvar();
    for (const semente of TATUS) {
      expect(criarPartida({ semente }).salvar()).toBe(esperado);
      expect(pelaPagina(`#semente=${encodeURIComponent(semente)}`)?.semente).toBe('tatu-427');
    }
  });

  it.each(['wumboss', 'pacgo', 'cobrinha', 'espaco', 'ervas'])('vale em jogar %s', async (jogo) => {
    const jogar = (semente: string) => rodar(['jogar', jogo, '--semente', semente, '--json']);
    const [digitada, limpa] = [await jogar('TATÚ 427'), await jogar('tatu-427')];
    // O JSON repete a semente como ela foi digitada. O resto é igual.
    const saida = limpa.saida.replace('"tatu-427"', '"TATÚ 427"');
    expect(digitada).toEqual({ ...limpa, saida, codigo: 0 });
  });
});

describe('a semente de um jogo salvo', () => {
  it.each(['Tatu 427', 'pão & 100%', '=x', ''])('"%s" volta igual do endereço', (semente) => {
    expect(lerSemente(escreverSemente(semente))).toBe(semente);
    expect(pelaPagina(escreverEndereco('', { semente, escolhas: {} }))?.semente).toBe(semente);
  });

  it('continua achando o recorde que ficou guardado com ela', () => {
    const gaveta = new Gaveta();
    const recordes = new Recordes(() => gaveta);
    const vitoria = criarPartida({ sala: 'PPPP\nP@>P\nPPPP' });
    vitoria.enviar('leste');
    recordes.registrar({ modo: 'classico', semente: 'Tatu 427' }, vitoria.partida, 'antiga');
    const melhor = (digitada: string) =>
      recordes.melhorNaSemente({ modo: 'classico', semente: lerSemente(digitada) });
    expect([melhor('=Tatu 427'), melhor('Tatu 427')]).toEqual([1, undefined]);
  });

  it('continua na caverna dela, também ao desfazer', () => {
    const antiga = criarPartida({ semente: '=Tatu 427', modo: 'expedicao' });
    const comeco = antiga.jogo.resumir();
    expect(criarPartida({ semente: 'Tatu 427', modo: 'expedicao' }).jogo.resumir()).not.toEqual(
      comeco,
    );
    antiga.enviar('esperar');
    const retomada = criarPartida({ salvo: antiga.salvar() });
    retomada.enviar('desfazer');
    expect(retomada.jogo.resumir()).toEqual(comeco);
    expect(retomada.salvar()).toContain('"Tatu 427"');
  });
});

import { describe, expect, it } from 'vitest';
import { Bestiario, CHAVE_DO_BESTIARIO } from '../../../controller/wumboss/Bestiario';

function gaveta(texto: string | null = null) {
  const dados = new Map([[CHAVE_DO_BESTIARIO, texto]]);
  const armazenamento = {
    getItem: (chave) => dados.get(chave),
    setItem: (chave, novo) => dados.set(chave, novo),
  };
  return { abrir: () => armazenamento as never, ler: () => dados.get(CHAVE_DO_BESTIARIO) };
}

describe('o bestiário', () => {
  it('abre o formato 1, e não esquece uma criatura que saiu do jogo', () => {
    const { abrir, ler } = gaveta('{"versao":1,"vistos":["dragao","orc"]}');
    const bestiario = new Bestiario(abrir);
    expect(['orc', 'goblin', 'goblin'].map((id) => bestiario.anotar(id))).toEqual([
      false,
      true,
      false,
    ]);
    expect(ler()).toBe('{"versao":1,"vistos":["dragao","goblin","orc"]}');
  });

  it('soma os encontros de duas abas', () => {
    const { abrir } = gaveta();
    const [uma, outra] = [new Bestiario(abrir), new Bestiario(abrir)];
    uma.anotar('orc');
    outra.anotar('goblin');
    uma.anotar('serpente');
    expect(outra.conhecidas).toEqual(new Set(['orc', 'goblin', 'serpente']));
  });

  it.each(['{"versao":2,"paginas":{}}', '{"vers', 'null'])(
    'não escreve por cima de %s',
    (texto) => {
      const { abrir, ler } = gaveta(texto);
      const bestiario = new Bestiario(abrir);
      bestiario.anotar('orc');
      expect([...bestiario.conhecidas]).toEqual(['orc']);
      expect(ler()).toBe(texto);
    },
  );
});

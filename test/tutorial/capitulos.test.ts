import { describe, expect, it } from 'vitest';
import { lerCapitulos, lerJogo } from '../../ferramentas/capitulos/lerCapitulos';
import * as codigo from '../../ferramentas/capitulos/provasDoCodigo';
import * as texto from '../../ferramentas/capitulos/provasDoTexto';

const capitulos = lerCapitulos();

// Que cada uma destas provas consegue falhar, mostra provas.test.ts.
describe('os capítulos do tutorial', () => {
  it('são encontrados', () => {
    expect(capitulos.map(({ nome }) => nome)).toContain('01-cai-no-buraco');
  });

  it('têm os blocos em dia', () => {
    expect(texto.provarBlocosEmDia(capitulos)).toEqual([]);
  });

  it('dão certo quando seguidos ao pé da letra, e terminam no jogo quando prometem', () => {
    expect(texto.provarSemCodigoSolto(capitulos)).toEqual([]);
    expect(texto.provarFimNoJogo(capitulos, lerJogo())).toEqual([]);
  });

  it('não trocam nem apagam o que é só de quem aprende', () => {
    expect(texto.provarOQueESoDela(capitulos)).toEqual([]);
  });

  it('compilam em todos os passos', async () => {
    expect(await codigo.provarTipos(capitulos)).toEqual([]);
  });

  it('têm passos pequenos', () => {
    expect(codigo.provarTamanhos(capitulos)).toEqual([]);
  });
});

import { expect, it } from 'vitest';
import { salasJaLidas } from '../../../ferramentas/construcao/partes/salasJaLidas';
import { carregarCatalogo, carregarPlantas } from '../../../src/wumboss/conteudo';

it('a página publicada leva as mesmas plantas que o jogo leria dos arquivos', async () => {
  const { handler } = salasJaLidas().transform;
  const arquivos = Object.keys(import.meta.glob('../../../data/salas/*/*.csv')).sort();
  const modulos = await Promise.all(arquivos.map((arquivo) => handler('', `${arquivo}?raw`)));
  const plantas = [...carregarPlantas(carregarCatalogo()).values()].flat();
  expect(modulos.map(({ code }) => code)).toEqual(
    plantas.map((planta) => `export default ${JSON.stringify(planta)};`),
  );
});

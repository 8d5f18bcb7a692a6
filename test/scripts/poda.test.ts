import { describe, expect, it } from 'vitest';
import { partesEmUso } from '../../scripts/construcao/excaliburEnxuto';
import { podar } from '../../scripts/construcao/podar';

const BIBLIOTECA = `
  var Som = class { tocar() { return 'plim'; } };
  Som.volume = 3;
  var Fisica = class { som = new Som(); };
  Fisica.ajustes = {};
  Fisica.ajustes.gravidade = 10;
  var Motor = class { fisica = new Fisica(); };
  Motor.versao = versao();
  function versao() { return { Solto: 1 }.Som ?? 7; }
  var Sobra = class {};
  Sobra.peso = 1;
  preparar();
  function preparar() {}
  export { Motor, Sobra, Som as Audio };`;

const carregar = (codigo: string) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(codigo)}`);

describe('podar', () => {
  it('guarda o que as exportações usadas alcançam, com os campos estáticos e os efeitos', async () => {
    const codigo = podar(BIBLIOTECA, new Set(['Motor', 'QueNaoExiste']));
    const { Motor, ...outras } = await carregar(codigo);
    expect(new Motor().fisica.som.tocar()).toBe('plim');
    expect(new Motor().fisica.constructor.ajustes).toEqual({ gravidade: 10 });
    expect(Motor.versao).toBe(7);
    expect(Object.keys(outras)).toEqual([]);
    expect(codigo).toContain('preparar();');
    expect(codigo).not.toContain('Sobra');
  });

  it('ao trocar uma classe, solta o que só ela usava', async () => {
    const trocas = new Map([['Fisica', 'class { oca = true; }']]);
    const codigo = podar(BIBLIOTECA, new Set(['Motor']), trocas);
    expect(new (await carregar(codigo)).Motor().fisica.oca).toBe(true);
    expect(codigo).not.toMatch(/plim|volume|gravidade/);
  });

  it('conhece uma exportação pelo nome de fora', async () => {
    expect((await carregar(podar(BIBLIOTECA, new Set(['Audio'])))).Audio.volume).toBe(3);
  });

  it('avisa se a biblioteca não tem mais a classe a trocar', () => {
    expect(() => podar(BIBLIOTECA, new Set(), new Map([['Luz', 'class {}']]))).toThrow('Luz');
  });
});

describe('as partes do Excalibur que voltam para a página', () => {
  const importar = (nomes: string) => `import { ${nomes} } from 'excalibur';`;

  it.each([
    [`${importar('Actor, vec')} // Nível, Open Font, physics: false`, []],
    [`${importar('Actor')} ator.actions.moveTo(alvo)`, ['física', 'ações']],
    ['ator.vel = vec(1, 0)', ['física']],
    ['new Actor({ x, width: 16, height: 16 })', ['física']],
    ['class A extends Actor { constructor() { super({ radius: 2 }); } }', ['física']],
    ['engine.input.keyboard.isHeld(tecla)', ['entrada']],
    [importar('ImageSource'), ['carregador']],
    [importar('\n  Actor,\n  Label,\n'), ['física', 'texto']],
    ["import * as ex from 'excalibur'; new ex.PointLightComponent()", ['luzes']],
  ])('%s', (fonte, partes) => {
    expect(partesEmUso([fonte])).toEqual(partes);
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { reconhecerArquivo } from '../../controller/fliperama/reconhecerArquivo';
import { lerDeFora } from '../../ferramentas/bancada/editor/lerDeFora';
import { importar as noLaboratorio } from '../../ferramentas/laboratorio/trabalho/importar';
import { importar as noEditor } from '../../ferramentas/mapas/arquivos';
import { lerArquivoDeProgresso } from '../../ferramentas/progresso/formato/arquivoDeProgresso';
import { JOGOS } from '../../ferramentas/terminal/jogos';
import { CORREDOR, pastaDeTeste, rodar } from '../ferramentas/terminal/apoio';

const { gravar } = pastaDeTeste();
const ARQUIVOS = {
  salvo: ['test/salvamento/ouro/v1-classico.json', 'jogar --carregar'],
  sala: [gravar('corredor.csv', CORREDOR), 'jogar --mapa'],
  aventura: ['data/aventuras/o-sono-roubado.txt', 'jogar --aventura'],
  ervas: ['data/ervas/1-quintal.ber', 'jogar ervas --mapa'],
  pacgo: ['data/pacgo/1-quintal.txt', 'jogar pacgo --mapa'],
  cobrinha: ['data/cobrinha/vaso.cobra', 'jogar cobrinha --mapa'],
  espaco: ['data/espaco/carrossel.txt', 'jogar espaco --mapa'],
  progresso: ['test/ferramentas/progresso/progresso-v1.json', 'capítulo do tutorial'],
  zip: [gravar('minhas.zip', zipSync({ 'a.ts': strToU8('a') })), 'no laboratório'],
  sprite: ['data/sprites/wumboss/orc.txt', 'no laboratório'],
} as const;
type Tipo = keyof typeof ARQUIVOS;
const TIPOS = Object.keys(ARQUIVOS) as Tipo[];
const ler = (tipo: Tipo) => [basename(ARQUIVOS[tipo][0]), readFileSync(ARQUIVOS[tipo][0])] as const;
const comoFile = (tipo: Tipo) => new File([ler(tipo)[1]], ler(tipo)[0]);
const menos = (...aceitos: Tipo[]) => TIPOS.filter((tipo) => !aceitos.includes(tipo));

describe('um arquivo nosso, na porta errada', () => {
  it.each([
    ['salas', 'wumboss'],
    ['aventuras', 'wumboss'],
    ...['pacgo', 'ervas', 'cobrinha', 'espaco'].map((id) => [id, id]),
    ['sprites/wumboss', 'sprite'],
  ])('tudo o que há em data/%s é reconhecido', (pasta, esperado) => {
    const nomes = readdirSync(join('data', pasta), { recursive: true, encoding: 'utf8' });
    for (const nome of nomes.filter((um) => um.includes('.'))) {
      const achado = reconhecerArquivo(nome, readFileSync(join('data', pasta, nome)), JOGOS);
      expect(achado?.dono?.id ?? achado?.tipo, nome).toBe(esperado);
    }
  });

  it.each<[string, Tipo[]]>([
    ['jogar --carregar', ['salvo']],
    ['jogar --mapa', ['sala', 'aventura']],
    ['jogar --aventura', ['aventura']],
    ['jogar pacgo --mapa', ['pacgo']],
    ['jogar ervas --mapa', ['ervas']],
    ['jogar cobrinha --mapa', ['cobrinha']],
    ['jogar espaco --mapa', ['espaco']],
    ['validar --jogo pacgo', ['pacgo']],
    ['validar', menos('salvo', 'progresso', 'zip', 'sprite')],
  ])('"wumboss %s" diz onde ele abre', async (comando, aceitos) => {
    for (const tipo of menos(...aceitos)) {
      const [arquivo, lugar] = ARQUIVOS[tipo];
      const { codigo, erros } = await rodar([...comando.split(' '), arquivo]);
      expect([tipo, codigo, erros]).toEqual([tipo, 1, expect.stringContaining(lugar)]);
      expect(erros).not.toContain('coluna');
    }
  });

  it('o laboratório, o editor de mapas, a oficina e a turma também dizem', async () => {
    const lugar = /página Jogar|página Criar|capítulo do tutorial/;
    for (const tipo of menos('zip', 'sprite'))
      expect(() => noLaboratorio(...ler(tipo), new Map()), tipo).toThrow(lugar);
    for (const tipo of ['salvo', 'progresso', 'zip', 'sprite', 'espaco'] as const)
      expect(() => noEditor(...ler(tipo), []), tipo).toThrow(lugar);
    for (const tipo of ['salvo', 'progresso', 'zip'] as const)
      await expect(lerDeFora(comoFile(tipo))).rejects.toThrow(lugar);
    const semBase = () => Promise.reject(new Error('não deveria ser pedida'));
    for (const tipo of menos('progresso'))
      await expect(lerArquivoDeProgresso(comoFile(tipo), semBase)).rejects.toThrow(lugar);
  });
});

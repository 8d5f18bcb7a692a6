// npm run nova -- inimigo Morcego
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { citar, separarPalavras } from '../../controller/palavras';
import type { Ficha } from '../../model/nucleo/Ficha';
import { descobrirEntidades } from '../../src/descobrirEntidades';
import { batizar } from '../laboratorio/moldes/batizar';
import { MOLDES } from '../laboratorio/moldes/moldes';
import { preencherMolde } from '../laboratorio/moldes/preencherMolde';
import { gravar, listar, RAIZ } from '../sistema/arquivos';
import { desistir, ferramenta } from '../sistema/processos';

const ENTIDADES = 'model/wumboss/entidades';
const USO = `Uso: npm run nova -- TIPO Nome
TIPO é um destes: ${Object.keys(MOLDES).join(', ')}. Por exemplo: npm run nova -- inimigo Morcego`;

const [tipo = '', ...palavras] = process.argv.slice(2);
const molde = new Map(Object.entries(MOLDES)).get(separarPalavras(tipo).join());
if (!molde) desistir(tipo ? `Não existe o tipo ${citar(tipo)}.\n${USO}` : USO, 2);
if (palavras.length === 0) desistir(`Falta o nome.\n${USO}`, 2);

try {
  const nomes = batizar(palavras.join(' '), await lerFichas());
  const { classe, sprite, teste } = preencherMolde(molde, nomes);
  const ocupado = [classe, sprite, teste].find(({ caminho }) => existsSync(join(RAIZ, caminho)));
  if (ocupado) desistir(`${ocupado.caminho} já existe, e por isso não criei nada. Use outro nome.`);

  for (const { caminho, texto } of [classe, sprite, teste]) gravar(join(RAIZ, caminho), texto);
  // Um nome comprido muda onde as linhas quebram, e o `npm test` confere a formatação.
  execFileSync(process.execPath, [ferramenta('oxfmt'), classe.caminho, teste.caminho]);

  const ondeVer = molde.ficaNaSala
    ? `Já entra no sorteio das salas. Em uma sala sua, use o símbolo "${nomes.simbolo}".`
    : 'Falta quem o cause: veja "Um efeito que congela", em docs/receitas.md.';
  console.log(`Criei ${nomes.nome}:
  ${classe.caminho}   as regras
  ${sprite.caminho}   o desenho
  ${teste.caminho}   o teste

${ondeVer}
Para jogar:  npm run dev
Para testar: npx vitest run ${teste.caminho}`);
} catch (erro) {
  desistir(erro);
}

async function lerFichas(): Promise<Ficha[]> {
  const arquivos = listar(join(RAIZ, ENTIDADES))
    .filter((nome) => /(?<!\.test)\.ts$/.test(nome))
    .map(async (nome) => {
      const caminho = `${ENTIDADES}/${nome}`;
      return [caminho, await import(pathToFileURL(join(RAIZ, caminho)).href)] as const;
    });
  const catalogo = descobrirEntidades(Object.fromEntries(await Promise.all(arquivos)));
  return catalogo.classes.map(({ ficha }) => ficha);
}

// npm run nova -- inimigo Morcego
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { citar, separarPalavras } from '../../controller/palavras';
import { lerCriacoes, type Criacao } from '../laboratorio/Criacao';
import { batizar } from '../laboratorio/moldes/batizar';
import { MOLDES, TIPOS } from '../laboratorio/moldes/moldes';
import { preencherMolde } from '../laboratorio/moldes/preencherMolde';
import { gravar, ler, listar, RAIZ } from '../sistema/arquivos';
import { desistir, ferramenta } from '../sistema/processos';

const REGRAS = 'model/wumboss';
const USO = `Uso: npm run nova -- TIPO Nome
TIPO é um destes: ${TIPOS.join(', ')}. Por exemplo: npm run nova -- inimigo Morcego`;

const [tipo = '', ...palavras] = process.argv.slice(2);
const molde = new Map(Object.entries(MOLDES)).get(separarPalavras(tipo).join());
if (!molde) desistir(tipo ? `Não existe o tipo ${citar(tipo)}.\n${USO}` : USO, 2);
if (palavras.length === 0) desistir(`Falta o nome.\n${USO}`, 2);

try {
  const nomes = batizar(palavras.join(' '), lerAsQueExistem(), molde);
  const novos = preencherMolde(molde, nomes);
  const { classe, sprite, teste } = novos;
  const ocupado = Object.values(novos).find(({ caminho }) => existsSync(join(RAIZ, caminho)));
  if (ocupado) desistir(`${ocupado.caminho} já existe, e por isso não criei nada. Use outro nome.`);

  for (const { caminho, texto } of Object.values(novos)) gravar(join(RAIZ, caminho), texto);
  // Um nome comprido muda onde as linhas quebram, e o `npm test` confere a formatação.
  execFileSync(process.execPath, [ferramenta('oxfmt'), classe.caminho, teste.caminho]);

  console.log(`Criei ${nomes.nome}:
  ${classe.caminho}   as regras${sprite ? `\n  ${sprite.caminho}   o desenho` : ''}
  ${teste.caminho}   o teste

${molde.ondeVer(nomes)}
Para jogar:  npm run dev
Para testar: npx vitest run ${teste.caminho}`);
} catch (erro) {
  desistir(erro);
}

function lerAsQueExistem(): Criacao[] {
  const arquivos = listar(join(RAIZ, REGRAS)).map((nome) => `${REGRAS}/${nome}`);
  return lerCriacoes(new Map(arquivos.map((arquivo) => [arquivo, ler(RAIZ, arquivo)])));
}

// npm start
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RAIZ } from '../sistema/arquivos';
import { construirSePreciso, PARTES, type Parte } from './partes/partes';

const saida = join(RAIZ, 'dist');
// Em duas metades, uma para cada núcleo. A segunda fica com todo o resto, para nada faltar no site.
const programas: Parte[] = ['jogo', 'cli'];
const [jogo, textos] = await Promise.all([
  construirSePreciso(saida, programas),
  construirSePreciso(
    saida,
    PARTES.filter((parte) => !programas.includes(parte) && parte !== 'licencas'),
  ),
]);
if (!jogo || !existsSync(join(saida, 'site', 'index.html'))) process.exit(1);
// As licenças são as de todas as partes, e por isso esperam pelas duas metades.
const licencas = await construirSePreciso(saida, ['licencas']);
// Um comentário mal escrito reprova o `npm test`, mas não deve impedir ninguém de jogar.
if (!textos || !licencas)
  console.error('\nO jogo está pronto, mas outra parte do site tem os erros acima.\n');

// O comando roda neste mesmo processo: quem o encerra não deixa um servidor perdido na porta.
const cli = join(saida, 'cli', 'wumboss.js');
process.argv[1] = cli;
await import(pathToFileURL(cli).href);

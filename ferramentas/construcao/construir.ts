// npm run build
import { resolve } from 'node:path';
import { construir, ehParte, PARTES } from './partes/partes';
import { desistir, lerOpcoes } from '../sistema/processos';

const { saida, partes, capitulo } = lerOpcoes(
  {
    options: {
      saida: { type: 'string', default: 'dist' },
      capitulo: { type: 'string' },
      partes: { type: 'string', default: PARTES.join(',') },
    },
  },
  `npm run build -- [--saida PASTA] [--partes ${PARTES.join(',')}] [--capitulo N]`,
);

const nomes = partes.split(',').map((nome) => nome.trim());
const estranha = nomes.find((nome) => !ehParte(nome));
if (estranha !== undefined) {
  desistir(`A parte "${estranha}" não existe. As partes são: ${PARTES.join(', ')}.`, 2);
}

await construir(resolve(saida), nomes.filter(ehParte), capitulo).catch(desistir);

// npm run tutorial
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { temCodigo } from '../tutorial/montagem/Capitulo';
import { escreverBlocos } from '../tutorial/montagem/escreverBlocos';
import { lerCapitulos } from '../tutorial/montagem/lerCapitulos';
import { provarCapitulo } from '../tutorial/montagem/provarCapitulo';
import { gravar } from './arquivos';
import { desistir, lerOpcoes } from './processos';

const {
  imagens,
  provar,
  capitulo: numero,
} = lerOpcoes(
  {
    options: {
      imagens: { type: 'boolean' },
      provar: { type: 'boolean' },
      capitulo: { type: 'string' },
    },
  },
  'npm run tutorial -- [--imagens] [--provar] [--capitulo N]',
);

try {
  const capitulos = lerCapitulos().filter((c) => !numero || c.numero === Number(numero));
  if (capitulos.length === 0) desistir(`O capítulo ${numero} não existe.`, 2);

  for (const capitulo of capitulos) {
    const { texto, velhas } = escreverBlocos(capitulo);
    if (velhas.length > 0) gravar(join(capitulo.pasta, 'README.md'), texto);
    console.log(`${capitulo.nome}: ${velhas.length > 0 ? `refiz ${velhas.join(', ')}` : 'em dia'}`);

    if (provar) {
      const falhas = await provarCapitulo(capitulo.numero);
      if (falhas.length > 0) desistir(falhas.join('\n'));
      console.log(`${capitulo.nome}: passou nas provas`);
    }

    if (temCodigo(capitulo) && (imagens || !existsSync(join(capitulo.pasta, 'resultado.png')))) {
      const { fotografar } = await import('../tutorial/montagem/fotografar');
      await fotografar(capitulo);
      console.log(`${capitulo.nome}: refiz resultado.png`);
    }
  }
} catch (erro) {
  desistir(erro);
}

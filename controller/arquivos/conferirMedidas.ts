import { MAIORES_LADOS } from './limites';
import { maisComum, type Recorte } from './recortarSala';
import type { Revisao } from './Revisao';

const MENOR_LADO = 3;
const MAIOR_LADO = MAIORES_LADOS.wumboss;

/** Confere que o desenho é um retângulo de tamanho permitido, igual ao da linha do tamanho. */
export function conferirMedidas({ desenho, tamanho }: Recorte, revisao: Revisao): void {
  const altura = desenho.length;
  // A largura certa é a da maioria: assim o erro aponta a linha torta, e não todas as outras.
  const largura = maisComum(desenho.map((fileira) => fileira.length));
  const medidas = `${contar(largura, 'coluna')} e ${contar(altura, 'linha')}`;

  if (Math.min(largura, altura) < MENOR_LADO || Math.max(largura, altura) > MAIOR_LADO) {
    const regra = `Cada lado deve ter de ${MENOR_LADO} a ${MAIOR_LADO} casas, contando as paredes.`;
    const lugar = desenho[MAIOR_LADO]?.[0] ?? desenho[0]?.[MAIOR_LADO] ?? desenho[0]?.[0];
    revisao.desistir(lugar ?? { linha: 1, coluna: 1 }, `O desenho tem ${medidas}. ${regra}`);
  }

  for (const fileira of desenho) {
    const ultima = fileira.at(-1);
    if (!ultima || fileira.length === largura) continue;
    revisao.erro(
      fileira[largura] ?? { linha: ultima.linha, coluna: ultima.coluna + 1 },
      `Esta linha tem ${contar(fileira.length, 'casa')}, e a sala tem ${largura} de largura. ` +
        'Todas as linhas devem ter o mesmo tamanho.',
    );
  }

  if (tamanho?.largura === largura && tamanho.altura * 10 === altura) {
    const causa = `A planilha tomou ${largura},${altura} por um número decimal, e comeu o zero.`;
    revisao.aviso(tamanho, `${causa} Escreva ${largura}x${altura}.`);
  } else if (tamanho && (tamanho.largura !== largura || tamanho.altura !== altura)) {
    const trocado = tamanho.largura === altura && tamanho.altura === largura;
    const conserto = trocado ? 'As colunas vêm primeiro: escreva' : 'Acerte o desenho, ou escreva';
    revisao.erro(
      { linha: tamanho.linha, coluna: tamanho.coluna + (tamanho.largura === largura ? 1 : 0) },
      `A linha do tamanho diz ${tamanho.largura},${tamanho.altura}, mas o desenho tem ${medidas}. ` +
        `${conserto} ${largura},${altura}.`,
    );
  }
}

function contar(quantas: number, palavra: string): string {
  return `${quantas} ${palavra}${quantas === 1 ? '' : 's'}`;
}

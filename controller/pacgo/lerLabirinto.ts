import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Entidade } from '../../model/nucleo/Entidade';
import { Labirinto, MARCAS } from '../../model/pacgo/Labirinto';
import type { Revisao } from '../arquivos/Revisao';
import { conferirLabirinto } from './conferirLabirinto';
import { descobrirDialeto, GFP, traduzir } from './dialetos';
import { letrasAceitas } from './legendaDoLabirinto';
import { recortarLabirinto } from './recortarLabirinto';

/**
 * Lê um labirinto, em qualquer dos dois dialetos. Os avisos ficam na revisão; se há erros, lança um
 * `ErroDeArquivo` com todos.
 */
export function lerLabirinto(
  texto: string,
  catalogo: Catalogo<Entidade>,
  revisao: Revisao,
): Labirinto {
  const aceitas = letrasAceitas(catalogo);
  const fileiras = recortarLabirinto(texto, aceitas, revisao);
  for (const { linha, coluna, letras } of fileiras) {
    letras.forEach((letra, x) => {
      if (!aceitas.has(letra))
        revisao.erro({ linha, coluna: coluna + x }, estranhar(letra, aceitas));
    });
  }
  revisao.concluir();

  const dialeto = descobrirDialeto(fileiras, revisao);
  const simbolo = (letra: string): string =>
    letra === '-' ? MARCAS.chao : traduzir(letra, dialeto, GFP);
  const labirinto = new Labirinto(fileiras.map(({ letras }) => letras.map(simbolo).join('')));
  conferirLabirinto(labirinto, { fileiras, dialeto, catalogo }, revisao);
  revisao.concluir();
  return labirinto;
}

function estranhar(letra: string, aceitas: ReadonlySet<string>): string {
  if (letra === '\t') return 'Aqui há uma tabulação. Troque-a por espaços, um para cada casa.';
  if (letra === '…') return 'O editor juntou três pontos em "…". Troque-o por três pontos comuns.';
  const codigo = letra.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  const nome = /[\p{C}\p{Z}\p{M}]/u.test(letra) ? `invisível U+${codigo}` : `"${letra}"`;
  const conserto = aceitas.has(letra.toUpperCase())
    ? `Escreva-o em maiúscula: ${letra.toUpperCase()}.`
    : `Valem o espaço e ${[...aceitas].filter((aceita) => aceita !== MARCAS.chao).join(' ')}`;
  return `Não conheço o caractere ${nome}. ${conserto}`;
}

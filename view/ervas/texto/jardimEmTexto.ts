import type { ErvasEPeste } from '../../../model/ervas/ErvasEPeste';
import type { Papel, Peca } from '../../../model/ervas/Peca';
import type { Cor, Pintar } from '../../comum/texto/cores';
import type { Observada } from '../../Observada';

const CORES: Readonly<Record<Papel, Cor>> = {
  jogador: 'azul',
  erva: 'verde',
  saida: 'amarelo',
  perigo: 'roxo',
  outro: 'forte',
};

/** O jardim para o terminal: duas letras por casa, e a segunda diz para onde a nuvem vai. */
export function jardimEmTexto(jogo: ErvasEPeste, pintar: Pintar): string {
  const { jardim, faltam, totalDeErvas, movimentos } = jogo;
  const linhas = jardim.mapa.map((linha, y) =>
    Array.from(linha, (_, x) => {
      const peca = jardim.pecasEm({ x, y }).at(-1);
      if (peca) return pintar(letras(peca), CORES[peca.papel]);
      return jardim.temParede({ x, y }) ? '##' : pintar('. ', 'apagado');
    }).join(''),
  );
  const saida = faltam > 0 ? 'fechada' : 'aberta';
  return [
    ...linhas,
    `Ervas: ${totalDeErvas - faltam}/${totalDeErvas} · Passos: ${movimentos} · Saída ${saida}`,
    pintar('P você · C erva · E saída · F< F> nuvem e o rumo dela', 'apagado'),
  ].join('\n');
}

/** Diz em palavras o que, na página, é som e animação. */
export function narrarJardim(
  partida: Observada<ErvasEPeste>,
  dizer: (frase: string) => void,
): void {
  partida.observar('esbarrou', () => dizer('Há uma parede no caminho. O passo não conta.'));
  partida.observar('bateuNoPortao', () => dizer('A saída só abre com a última erva.'));
  partida.observar('soltou', () => dizer('Cuidado: uma nuvem se soltou!'));
  partida.observar('abriu', () => dizer('A saída se abriu.'));
}

function letras({ ficha, papel, rumo }: Peca): string {
  const seta = rumo === 'leste' ? '>' : '<';
  return `${ficha.simbolo ?? '?'}${papel === 'perigo' ? seta : ' '}`;
}

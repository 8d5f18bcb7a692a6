import { ehDirecao, type Direcao } from '../../../../model/grade/Direcao';
import type { Janela } from '../../../entrada/Janela';
import type { Manetes } from '../../../entrada/manetes/Manetes';

/** Algo que espera uma escolha sem tapar a sala, como a mira ou a caixa de fala. */
export interface Escolha {
  /** Uma seta. */
  andar(direcao: Direcao): void;
  /** Enter. */
  confirmar(): void;
  /** Esc. */
  desistir(): void;
  /** Um algarismo. Sem este método, ele segue para o jogo. */
  digitar?(numero: number): void;
}

const SETAS: Readonly<Record<string, Direcao>> = {
  ArrowUp: 'norte',
  KeyW: 'norte',
  ArrowLeft: 'oeste',
  KeyA: 'oeste',
  ArrowDown: 'sul',
  KeyS: 'sul',
  ArrowRight: 'leste',
  KeyD: 'leste',
};

/**
 * Enquanto há uma escolha aberta, entrega a ela, e não ao herói, as setas e os botões. Tem de ser
 * chamada antes de existir um `Teclado`, porque quem ouve primeiro é quem fica com a tecla.
 */
export function atenderPrimeiro(
  aberta: () => Escolha | undefined,
  janela: Janela,
  manetes: Pick<Manetes, 'interceptar'>,
): void {
  janela.ouvirTeclas((evento) => {
    const escolha = aberta();
    const reacao = escolha && reacaoA(evento, escolha);
    if (!reacao) return;
    evento.preventDefault();
    // A tecla que vinha segurada desde o passo que abriu a conversa não escolhe nada por ninguém.
    if (!evento.repeat) reacao();
  });
  manetes.interceptar(({ botao, fase }) => {
    const escolha = aberta();
    if (!escolha || !(ehDirecao(botao) || botao === 'a' || botao === 'b')) return false;
    if (fase !== 'desceu') return true;
    if (ehDirecao(botao)) escolha.andar(botao);
    else if (botao === 'a') escolha.confirmar();
    else escolha.desistir();
    return true;
  });
}

function reacaoA({ code, key }: KeyboardEvent, escolha: Escolha): (() => void) | undefined {
  const seta = SETAS[code];
  const algarismo = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (key === 'Escape') return () => escolha.desistir();
  if (key === 'Enter' || code === 'Space') return () => escolha.confirmar();
  if (seta) return () => escolha.andar(seta);
  return algarismo && escolha.digitar ? () => escolha.digitar?.(Number(algarismo)) : undefined;
}

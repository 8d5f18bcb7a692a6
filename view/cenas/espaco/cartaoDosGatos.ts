import type { Gato } from '../../../model/espaco/Gato';
import type { Arte } from '../../arte/Arte';
import type { Acao, Cartao } from '../../cartoes/Cartao';
import { listaDeControles, type BotaoAVista } from '../../fliperama/listaDeControles';
import { criar } from '../../paineis/dom';
import { teclaDeFabrica } from '../../paineis/teclas';
import './espaco.css';
import { Hangar } from './Hangar';

/** O que há para escolher, e o que fazer com a escolha. */
export interface Inscricao {
  /** Quem pode pilotar. */
  readonly gatos: readonly Gato[];
  /** O id do gato que já vem marcado, para cada jogador. */
  readonly marcados: readonly (string | undefined)[];
  /** Os controles. Um jogador sem nenhum é o computador. */
  readonly botoes: readonly BotaoAVista[];
  /** O botão que desiste. */
  readonly voltar: Acao;
  /** Começa o duelo, com os ids dos gatos escolhidos. */
  decolar(gato1: string, gato2: string): void;
}

/** Cada jogador escolhe o seu gato, com as mesmas teclas com que vai girar a nave. */
export function cartaoDosGatos(arte: Arte, inscricao: Inscricao): Cartao {
  const { gatos, marcados, botoes, voltar, decolar } = inscricao;
  const [controles1, controles2] = listaDeControles(botoes);
  const abrir = (jogador: number, trocar: string[], controles?: HTMLElement): Hangar =>
    new Hangar(arte, gatos, {
      jogador,
      titulo: controles ? `Jogador ${jogador}` : 'Computador',
      inicial: marcados[jogador - 1],
      trocar: controles ? trocar : [],
      rodape:
        controles ??
        criar(
          'p',
          'nota',
          'Ele voa com as mesmas regras que você, e mira onde você vai estar. Mude de rota!',
        ),
    });
  const [um, dois] = [
    abrir(1, ['KeyA', 'KeyD'], controles1),
    abrir(2, ['ArrowLeft', 'ArrowRight'], controles2),
  ];
  const dasSetas = controles2 ? dois : um;
  const trocas: Readonly<Record<string, () => void>> = {
    KeyA: () => um.passar(-1),
    KeyD: () => um.passar(1),
    ArrowLeft: () => dasSetas.passar(-1),
    ArrowRight: () => dasSetas.passar(1),
  };

  const hangares = criar('div', 'hangares', um.elemento, dois.elemento);
  // O foco fica no botão de decolar, e por isso quem ouve é a moldura, que só existe daqui a pouco.
  queueMicrotask(() =>
    hangares.closest<HTMLElement>('.cartao')?.addEventListener('keydown', (evento) => {
      const trocar = trocas[teclaDeFabrica(evento.code)];
      // Mesmo que alguém gire a nave com o Enter, aqui ele continua sendo de decolar.
      if (!trocar || evento.key === 'Enter' || evento.ctrlKey || evento.altKey || evento.metaKey)
        return;
      evento.preventDefault();
      trocar();
    }),
  );

  return {
    id: 'gatos',
    titulo: 'Quem vai pilotar?',
    corpo: [hangares],
    acoes: [{ rotulo: 'Decolar', fazer: () => decolar(um.escolhido, dois.escolhido) }, voltar],
  };
}

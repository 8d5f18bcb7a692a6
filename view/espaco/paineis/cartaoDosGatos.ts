import type { Gato } from '../../../model/espaco/Gato';
import type { Arte } from '../../comum/arte/Arte';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import { listaDeControles, type BotaoAVista } from '../../comum/fliperama/listaDeControles';
import { criar } from '../../comum/dom/dom';
import { teclaDeFabrica } from '../../comum/dom/teclas';
import '../espaco.css';
import { Hangar } from '../cena/Hangar';

const PASSOS: Readonly<Record<string, number>> = {
  KeyA: -1,
  KeyD: 1,
  ArrowLeft: -1,
  ArrowRight: 1,
};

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
  const trocar = (evento: KeyboardEvent): void => {
    // Um controle de videogame finge apertar as setas, e diz no `detail` de que jogador ele é.
    const { detail: manete, code, key, ctrlKey, altKey, metaKey } = evento;
    const codigo = manete ? code : teclaDeFabrica(code);
    const passo = PASSOS[codigo];
    // Mesmo que alguém gire a nave com o Enter, aqui ele continua sendo de decolar.
    if (!passo || key === 'Enter' || ctrlKey || altKey || metaKey) return;
    // Se ele subiu até os retratos, anda por eles: é assim que escolhe o gato do computador.
    if (manete && hangares.matches(':focus-within')) return;
    evento.preventDefault();
    const doSegundo = controles2 && (manete ? manete === 2 : codigo.startsWith('Arrow'));
    (doSegundo ? dois : um).passar(passo);
  };

  const hangares = criar('div', 'hangares', um.elemento, dois.elemento);
  // O foco fica no botão de decolar, e por isso quem ouve é a moldura, que só existe daqui a pouco.
  queueMicrotask(() =>
    hangares.closest<HTMLElement>('.cartao')?.addEventListener('keydown', trocar, true),
  );

  return {
    id: 'gatos',
    titulo: 'Quem vai pilotar?',
    corpo: [hangares],
    acoes: [{ rotulo: 'Decolar', fazer: () => decolar(um.escolhido, dois.escolhido) }, voltar],
  };
}

import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Arte } from '../../comum/arte/Arte';
import { comAtributos, criar } from '../../comum/dom/dom';
import { figuraDe } from '../../comum/dom/figuras';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import { Escolha, type Alternativa } from '../../comum/cartoes/Escolha';
import './extras.css';

/** O que o cartão precisa saber de um modo de jogo. */
export interface ModoAEscolher extends Alternativa {
  /** As dificuldades que ele oferece. */
  readonly dificuldades: readonly Alternativa[];
  /** O id da que já vem marcada. */
  readonly dificuldadePadrao?: string;
  /** Se deixa escolher o herói. */
  readonly escolheHeroi: boolean;
}

/** Tudo o que há para escolher. */
export interface Cardapio {
  /** Os modos. O primeiro já vem marcado. */
  readonly modos: readonly ModoAEscolher[];
  /** Os heróis. O primeiro é o dos modos que não deixam escolher. */
  readonly herois: readonly Heroi[];
  /** A semente que vale se ninguém digitar outra. */
  readonly semente: string;
}

/** A escolha do modo, do herói, da dificuldade e da semente. */
export function cartaoDaAventura(
  arte: Arte,
  { modos, herois, semente }: Cardapio,
  jogar: (opcoes: OpcoesDaPartida) => void,
  voltar: Acao,
): Cartao {
  const [modo, heroi, dificuldade] = [
    new Escolha('Modo'),
    new Escolha('Quem cai'),
    new Escolha('Dificuldade'),
  ];
  const campo = comAtributos(criar('input', 'campo'), {
    placeholder: semente,
    maxlength: 100,
    autocapitalize: 'off',
    spellcheck: false,
  });

  const ajustarAoModo = (): void => {
    const atual = modos.find(({ id }) => id === modo.marcada);
    const retratos = herois.map((um, i) => ({
      ...um.ficha,
      figura: figuraDe(arte, um),
      proibida: i > 0 && !atual?.escolheHeroi,
    }));
    heroi.oferecer(retratos);
    dificuldade.oferecer(atual?.dificuldades ?? [], atual?.dificuldadePadrao);
  };
  modo.oferecer(modos);
  modo.elemento.onchange = ajustarAoModo;
  ajustarAoModo();

  const comecar = (): void =>
    jogar({
      semente: campo.value.trim() || semente,
      modo: modo.marcada ?? 'classico',
      heroi: heroi.marcada,
      dificuldade: dificuldade.marcada,
    });
  const rotulo = criar('label', '', criar('span', 'rotulo', 'Semente'), campo);
  return {
    id: 'aventura',
    titulo: 'Escolher caverna',
    corpo: [
      modo.elemento,
      heroi.elemento,
      criar('div', 'lado-a-lado', dificuldade.elemento, rotulo),
    ],
    acoes: [{ rotulo: 'Pular no buraco', fazer: comecar }, voltar],
  };
}

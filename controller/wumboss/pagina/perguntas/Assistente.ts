import { JogadaRecusada } from '../../../../model/nucleo/erros/JogadaRecusada';
import { Usar } from '../../../../model/wumboss/acoes/Usar';
import { Item } from '../../../../model/wumboss/Item';
import type { Opcao, Parametro } from '../../../../model/wumboss/Parametro';
import type { PartidaDoSubmundo } from '../../../../model/wumboss/Submundo';
import type { Atalho } from '../../entrada/Atalho';
import { Rascunho } from './Rascunho';

/** O que se pede a quem joga para completar um comando. Para desistir, basta não responder. */
export interface Pergunta {
  /** O comando até aqui, em palavras: "lançar fogo". */
  readonly titulo: string;
  /** O que falta: "a direção". */
  readonly falta: string;
  /** As respostas possíveis. Há pelo menos uma. */
  readonly opcoes: readonly Opcao[];
  /** Recebe a escolhida. */
  escolher(opcao: Opcao): void;
}

/** Quem faz as perguntas. */
export interface TelasDoAssistente {
  /** Mostra as opções em uma lista. */
  listar(pergunta: Pergunta): void;
  /** Marca na sala a casa de cada opção. */
  mirar(pergunta: Pergunta): void;
}

/** Como pedir cada forma de argumento, e como dizer que não há nenhum. */
const FRASES: Record<Parametro['forma'], readonly [falta: string, naoHa: string]> = {
  direcao: ['a direção', 'nenhuma direção serve'],
  casa: ['a casa', 'nenhuma casa serve'],
  alvo: ['o alvo', 'não há nenhum alvo à vista'],
  item: ['o item', 'não há na mochila um item que sirva'],
  numero: ['o número', 'não há o que escolher'],
  palavra: ['uma opção', 'não há o que escolher'],
};

/** O mesmo atalho, mas que chama o assistente quando o seu comando sairia pela metade. */
export function comAssistente(atalho: Atalho): Atalho {
  return {
    ...atalho,
    comando(jogo) {
      const texto = atalho.comando(jogo);
      return texto && Rascunho.ler(texto, jogo) ? `acoes ${texto}` : texto;
    },
  };
}

/**
 * Completa um comando, com uma pergunta de cada vez. A tecla manda `acoes largar`; ele pergunta o
 * item, e envia `largar tocha`. Até lá, nada muda na partida.
 */
export class Assistente {
  /**
   * @param partida - De onde vêm as ações, e por onde saem as recusas.
   * @param enviar - Por onde sai o comando inteiro.
   * @param telas - Quem pergunta.
   */
  constructor(
    private readonly partida: PartidaDoSubmundo,
    private readonly enviar: (texto: string) => void,
    private readonly telas: TelasDoAssistente,
  ) {}

  /** Pergunta o que falta neste começo de comando. Se não falta nada, apenas o envia. */
  comecar(texto: string): void {
    const { jogo } = this.partida;
    this.tentar(() => {
      const rascunho = jogo.situacao === 'jogando' ? Rascunho.ler(texto, jogo) : undefined;
      if (rascunho) this.completar(rascunho);
      else this.enviar(texto);
    });
  }

  private completar(rascunho: Rascunho): void {
    const { acao, escolhidas, pendente, opcoes, valores } = rascunho;
    if (!pendente) return this.enviar(rascunho.texto);
    const [primeira, segunda] = opcoes;
    if (primeira?.argumentos.length === 0 && !segunda)
      return this.completar(rascunho.com(primeira));

    // Ninguém quer mirar para só depois saber que a varinha está descarregada.
    const item = acao instanceof Usar && valores[0] instanceof Item ? valores[0] : undefined;
    const impedimento = item && this.partida.jogo.impedimento(item);
    if (impedimento) throw new JogadaRecusada(impedimento);

    const titulo = [acao.verbo, ...escolhidas.map(({ rotulo }) => rotulo)].join(' ').trim();
    const [falta, naoHa] = FRASES[(item?.tipoDeAlvo ?? pendente).forma];
    if (!primeira) throw new JogadaRecusada(`Agora não dá para ${titulo}: ${naoHa}.`);
    const escolher = (opcao: Opcao): void => this.tentar(() => this.completar(rascunho.com(opcao)));
    const pergunta = { titulo, falta, opcoes, escolher };
    if (opcoes.every(({ casa }) => casa)) this.telas.mirar(pergunta);
    else this.telas.listar(pergunta);
  }

  private tentar(fazer: () => void): void {
    try {
      fazer();
    } catch (erro) {
      if (!(erro instanceof JogadaRecusada)) throw erro;
      this.partida.publicar('recusou', { motivo: erro.message });
    }
  }
}

import { ErroDeCatalogo } from '../nucleo/erros/ErroDeCatalogo';
import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import type { Fala } from './Conversa';
import type { Faccao } from './Criatura';
import { Personagem } from './Personagem';
import type { Submundo } from './Submundo';

/**
 * Quem ocupa uma casa sem ser inimigo: um mercador, um bicho de estimação, até uma pedra. Para que
 * ele converse, sobrescreva {@link Habitante.falar}; para outra reação, `aoEsbarrar`.
 */
export abstract class Habitante extends Personagem {
  /** Distingue os habitantes das outras peças do jogo. */
  readonly categoria = 'habitante';
  readonly vidaMaxima: number = 10;
  readonly ataque: number = 0;
  readonly defesa: number = 0;
  protected readonly faccaoInicial: Faccao = 'neutra';

  /** Diz o que tem a dizer sobre um assunto e, se há respostas, fica esperando uma. */
  conversar(jogo: Submundo, assunto = 'inicio'): void {
    const { texto, respostas = [] } = this.falar(assunto, jogo);
    const conversa = { com: this, assunto, texto, respostas: respostas.map((uma) => uma.texto) };
    jogo.conversa = respostas.length > 0 ? conversa : undefined;
    jogo.anunciar('falou', conversa);
  }

  /** O herói deu esta resposta à fala sobre este assunto. */
  ouvir(texto: string, assunto: string, jogo: Submundo): void {
    const resposta = this.falar(assunto, jogo).respostas?.find((uma) => uma.texto === texto);
    if (!resposta) throw new JogadaRecusada('Essa resposta já não vale. Puxe conversa de novo.');
    jogo.anunciar('respondeu', { texto });
    jogo.vigia.tentar(this, 'fazer', () => resposta.fazer?.());
    if (resposta.assunto !== undefined) this.conversar(jogo, resposta.assunto);
  }

  /** Gancho: o que ele diz. Toda conversa começa pelo assunto `inicio`. Aqui, não mude nada. */
  protected falar(_assunto: string, _jogo: Submundo): Fala {
    return { texto: this.ficha.descricao ?? '…' };
  }

  /** Quem é neutro conversa. */
  protected override cumprimentar(jogo: Submundo): void {
    this.conversar(jogo);
  }

  /** Tira da mochila do herói esta quantidade de um item. Se ele não a tem, recusa a jogada. */
  protected cobrar(tipo: string, quantidade: number, jogo: Submundo): void {
    const nome = exigirItem(tipo, jogo);
    const tem = jogo.heroi.procurar(tipo)?.quantidade ?? 0;
    if (tem < quantidade) {
      throw new JogadaRecusada(`Isso custa ${nome} ×${quantidade}, e você tem ${tem}.`);
    }
    for (let i = 0; i < quantidade; i++) jogo.heroi.gastar(tipo);
  }

  /** Cria um item e o dá ao herói, como se ele o tivesse pegado do chão. */
  protected entregar(tipo: string, quantidade: number, jogo: Submundo): void {
    exigirItem(tipo, jogo);
    const item = jogo.fabrica.criar(tipo, 'item');
    item.quantidade = quantidade;
    jogo.heroi.pegar(item, jogo);
  }
}

/** O nome do item que tem este id. Um id mal escrito é um defeito da classe, e não falta de dinheiro. */
function exigirItem(tipo: string, { fabrica }: Submundo): string {
  const Classe = fabrica.catalogo.porId(tipo);
  if (Classe) return Classe.ficha.nome;
  throw new ErroDeCatalogo(`Não existe item com o id "${tipo}". Use o da ficha, em minúsculas.`);
}

import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import { sortearId } from '../progresso/caderno/Caderno';
import type { MapaCriado, Versao } from '../progresso/caderno/criacoes';
import { anotarCriacoes, type Escrivaninha } from '../progresso/caderno/Escrivaninha';
import { avancar, descende } from '../progresso/caderno/versoes';
import type { JogoDeMapas } from './JogoDeMapas';
import { abrirAventura, arrumarNome, conteudoDe, ehDesenho, type Mapa } from './Mapa';

/** O lugar de um mapa no caderno. Todas as versões dele, no histórico, apontam para a mesma. */
export interface Vaga {
  /** Onde ele está. Só existe depois da primeira gravação. */
  chave?: string;
  /** O que esta janela viu lá por último. */
  versao?: Versao;
}

/** Um mapa guardado. */
export interface Rascunho {
  /** O mapa. */
  readonly mapa: Mapa;
  /** Onde ele está. */
  readonly vaga: Vaga;
  /** Quando foi gravado, ou apagado, em milissegundos desde 1970. */
  readonly data: number;
}

/** Os mapas do caderno de uma pessoa. O que este editor não sabe mostrar fica como está. */
export class Rascunhos {
  private readonly visita = sortearId();
  private readonly vagas = new Map<string, Vaga>();

  /**
   * @param mesa - Quem guarda o caderno.
   * @param jogos - Os jogos que o editor conhece.
   */
  constructor(
    private readonly mesa: Escrivaninha,
    private readonly jogos: readonly JogoDeMapas[],
  ) {}

  /** Os mapas, do mais recente para o mais antigo, e quantos outros não abrem. */
  listar(): { rascunhos: Rascunho[]; ilegiveis: number } {
    const rascunhos = this.lerTodos(false);
    const total = Object.values(this.mapas).filter(({ naLixeira }) => !naLixeira).length;
    return { rascunhos, ilegiveis: total - rascunhos.length };
  }

  /** Os mapas apagados, do último para o primeiro. Para recuperar um, basta {@link guardar}. */
  lixeira(): Rascunho[] {
    return this.lerTodos(true);
  }

  /** Diz se o mapa continua como esta janela o viu, sem mudanças de outra aba ou de um arquivo. */
  estaEmDia({ chave = '', versao = {} }: Vaga): boolean {
    const guardado = this.mapas[chave];
    return guardado !== undefined && descende(versao, guardado.versao);
  }

  /** Grava um mapa. Se outra janela mexeu nele, ficam os dois. */
  guardar(mapa: Mapa, vaga: Vaga): void {
    const { jogo, nome } = mapa;
    const chave = (this.estaEmDia(vaga) && vaga.chave) || sortearId();
    this.gravar(chave, { jogo: jogo.id, nome, linhas: conteudoDe(mapa), naLixeira: false }, vaga);
  }

  /** Põe um mapa na lixeira. */
  apagar(vaga: Vaga): void {
    const guardado = this.mapas[vaga.chave ?? ''];
    if (guardado && vaga.chave) this.gravar(vaga.chave, { ...guardado, naLixeira: true }, vaga);
  }

  private get mapas(): Readonly<Record<string, MapaCriado>> {
    return this.mesa.caderno.criacoes.mapas;
  }

  private gravar(chave: string, mapa: Omit<MapaCriado, 'versao' | 'data'>, vaga: Vaga): void {
    const versao = avancar(this.mapas[chave]?.versao, this.visita);
    this.vagas.set(chave, Object.assign(vaga, { chave, versao }));
    const novo = { ...mapa, versao, data: Date.now() };
    anotarCriacoes(this.mesa, { mapas: { ...this.mapas, [chave]: novo } });
  }

  private lerTodos(apagados: boolean): Rascunho[] {
    return Object.entries(this.mapas)
      .filter(([, { naLixeira }]) => naLixeira === apagados)
      .flatMap(([chave, guardado]) => this.ler(chave, guardado))
      .sort((um, outro) => outro.data - um.data);
  }

  private ler(chave: string, { jogo: id, nome, linhas, data, versao }: MapaCriado): Rascunho[] {
    const jogo = this.jogos.find((outro) => outro.id === id);
    const mapa = jogo && abrir({ jogo, nome: arrumarNome(nome), linhas });
    if (!mapa) return [];
    const conhecida = this.vagas.get(chave);
    const vaga =
      conhecida?.chave === chave && this.estaEmDia(conhecida) ? conhecida : { chave, versao };
    this.vagas.set(chave, vaga);
    return [{ mapa, vaga, data }];
  }
}

function abrir(guardado: Mapa): Mapa | undefined {
  const { jogo, nome, linhas } = guardado;
  if (!jogo.variasSalas) return ehDesenho(jogo, linhas) ? guardado : undefined;
  try {
    return abrirAventura(jogo, linhas.join('\n'), '', nome);
  } catch (erro) {
    if (erro instanceof ErroDeArquivo) return undefined;
    throw erro;
  }
}

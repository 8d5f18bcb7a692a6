import type { Catalogo } from '../../nucleo/Catalogo';
import { Entidade } from '../../nucleo/Entidade';
import { danificado, ErroDeSalvamento } from '../../nucleo/erros/ErroDeSalvamento';
import { Criatura } from '../Criatura';
import type { Peca } from '../Peca';
import { instanciar, Moldes } from './Moldes';
import type { PartesDoJogo } from './partesDoJogo';
import { Remontador } from './Remontador';
import type { Campos, RetratoDeEntidade, Valor } from './Retrato';
import { conteudoDe, descreverTipo, ehEspecial, tipoCombina } from './valores';

/**
 * Transforma retratos em entidades, em dois tempos: primeiro cria todas, depois preenche os campos.
 * Assim um campo pode apontar para quem só aparece mais adiante.
 */
export class Desempacotador {
  /** A entidade criada para cada retrato. */
  readonly criadas = new Map<RetratoDeEntidade, Peca>();
  /** Os campos que ficaram com o valor inicial, porque o retrato não bastou. */
  readonly perdas = new Set<string>();
  private readonly moldes: Moldes;
  private readonly porId = new Map<unknown, Peca>();
  private readonly avulsos: ReadonlyMap<unknown, Valor>;

  /**
   * @param catalogo - As classes que existem hoje.
   * @param partes - As partes do retrato, com os objetos que vão à parte em cada uma.
   */
  constructor(
    private readonly catalogo: Catalogo<Peca>,
    partes: readonly { readonly objetos?: Campos }[],
  ) {
    this.moldes = Moldes.de(catalogo);
    this.avulsos = new Map(partes.flatMap(({ objetos = {} }) => Object.entries(objetos)));
  }

  /** Uma entidade nova deste tipo, sem passar pela fábrica, que gastaria ids e sorteios. */
  instanciar({ tipo, classe }: Pick<RetratoDeEntidade, 'tipo' | 'classe'>): Peca {
    const Classe = (classe && this.moldes.achar(classe)) || this.catalogo.porId(tipo);
    const peca = Classe && instanciar(Classe);
    if (peca instanceof Entidade) return peca as Peca;
    throw new ErroDeSalvamento(
      'entidade-desconhecida',
      `O jogo salvo usa a entidade "${tipo}", que não existe neste jogo. ` +
        'Abra-o onde ele foi salvo, ou traga o arquivo dela para a pasta entidades/.',
    );
  }

  /** Cria a entidade do retrato e as que ela guarda, ainda com os valores iniciais. */
  criar(retrato: RetratoDeEntidade): Peca {
    const peca = this.instanciar(retrato);
    if (retrato.classe && !this.moldes.achar(retrato.classe)) {
      this.perdas.add(`a classe (${peca.ficha.nome})`);
    }
    this.criadas.set(retrato, peca);
    const id = retrato.apelido ?? retrato.campos.id;
    if (this.porId.has(id)) throw danificado(`duas entidades têm o id ${String(id)}`);
    if (id) this.porId.set(id, peca);
    this.criarGuardadas(Object.values(retrato.campos));
    return peca;
  }

  /** Preenche os campos de todas as entidades criadas. */
  preencher(partes: PartesDoJogo): void {
    const { moldes, criadas, porId, avulsos, perdas } = this;
    this.criarGuardadas([...avulsos.values()]);
    const remontador = new Remontador({ moldes, criadas, porId, avulsos, partes });
    const lidos = [...criadas].map(([retrato, peca]) => {
      const campos = remontador.remontarCampos(retrato.campos, peca, moldes.inicialDe(peca));
      for (const nome of campos.perdidos) perdas.add(`"${nome}" (${peca.ficha.nome})`);
      return { retrato, peca, valores: campos.valores };
    });
    for (const { retrato, peca, valores } of lidos) {
      for (const [nome, valor] of valores) this.atribuir(peca, nome, valor, retrato);
      // Se a vidaMaxima da classe diminuiu, quem foi salvo vivo continua vivo, por um fio.
      if (peca instanceof Criatura && !peca.viva && !retrato.caida) {
        Reflect.set(peca, 'danoSofrido', peca.vidaMaxima - 1);
      }
    }
  }

  private atribuir(peca: Peca, nome: string, valor: unknown, retrato: RetratoDeEntidade): void {
    const campo = `o campo "${nome}" de "${peca.tipo}"`;
    const inicial = this.moldes.inicialDe(peca);
    if (nome in peca && (nome === 'categoria' || !Object.hasOwn(peca, nome))) {
      throw danificado(`${campo} não pode ser trocado`);
    }
    if (!tipoCombina(valor, inicial[nome]) && !retrato.outroTipo?.includes(nome)) {
      throw danificado(
        `${campo} guarda ${descreverTipo(valor)}, mas a classe espera ${descreverTipo(inicial[nome])}`,
      );
    }
    Reflect.set(peca, nome, valor);
  }

  private criarGuardadas(valor: Valor): void {
    if (ehEspecial(valor) && valor.$ === 'entidade') this.criar(valor.entidade);
    else for (const item of conteudoDe(valor)) this.criarGuardadas(item);
  }
}

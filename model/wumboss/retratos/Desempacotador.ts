import type { Catalogo } from '../../nucleo/Catalogo';
import { danificado, ErroDeSalvamento } from '../../nucleo/erros/ErroDeSalvamento';
import { Criatura } from '../Criatura';
import type { Peca } from '../Peca';
import type { Sala } from '../Sala';
import type { Especial, RetratoDeEntidade, Valor } from './Retrato';
import { descreverTipo, ehEspecial, tipoCombina } from './valores';

/**
 * Transforma retratos em entidades, em dois tempos: primeiro cria todas, depois preenche os campos.
 * Assim um campo pode apontar para quem só aparece mais adiante.
 */
export class Desempacotador {
  /** A entidade criada para cada retrato. */
  readonly criadas = new Map<RetratoDeEntidade, Peca>();
  private readonly porId = new Map<unknown, Peca>();

  /** @param catalogo - As classes que existem hoje. */
  constructor(private readonly catalogo: Catalogo<Peca>) {}

  /** Uma entidade nova deste tipo, sem passar pela fábrica, que gastaria ids e sorteios. */
  instanciar(tipo: string): Peca {
    const Classe = this.catalogo.porId(tipo);
    if (Classe) return new Classe();
    throw new ErroDeSalvamento(
      'entidade-desconhecida',
      `O jogo salvo usa a entidade "${tipo}", que não existe neste jogo. ` +
        'Abra-o onde ele foi salvo, ou traga o arquivo dela para a pasta entidades/.',
    );
  }

  /** Cria a entidade do retrato e as que ela guarda, ainda com os valores iniciais. */
  criar(retrato: RetratoDeEntidade): Peca {
    const peca = this.instanciar(retrato.tipo);
    this.criadas.set(retrato, peca);
    const id = retrato.apelido ?? retrato.campos.id;
    if (this.porId.has(id)) throw danificado(`duas entidades têm o id ${String(id)}`);
    if (id) this.porId.set(id, peca);
    for (const valor of Object.values(retrato.campos)) this.criarGuardadas(valor);
    return peca;
  }

  /** Preenche os campos de todas as entidades criadas. */
  preencher(salas: readonly Sala[]): void {
    for (const [{ campos, outroTipo, caida }, peca] of this.criadas) {
      for (const [nome, salvo] of Object.entries(campos)) {
        const campo = `o campo "${nome}" de "${peca.tipo}"`;
        if (nome === 'categoria' || (nome in peca && !Object.hasOwn(peca, nome))) {
          throw danificado(`${campo} não pode ser trocado`);
        }
        const inicial: unknown = Reflect.get(peca, nome);
        const valor = this.converter(salvo, salas);
        if (!tipoCombina(valor, inicial) && !outroTipo?.includes(nome)) {
          throw danificado(
            `${campo} guarda ${descreverTipo(valor)}, mas a classe espera ${descreverTipo(inicial)}`,
          );
        }
        Reflect.set(peca, nome, valor);
      }
      // Se a vidaMaxima da classe diminuiu, quem foi salvo vivo continua vivo, por um fio.
      if (peca instanceof Criatura && !peca.viva && !caida) {
        Reflect.set(peca, 'danoSofrido', peca.vidaMaxima - 1);
      }
    }
  }

  private criarGuardadas(valor: Valor): void {
    if (typeof valor !== 'object' || valor === null) return;
    if (ehEspecial(valor) && valor.$ === 'entidade') this.criar(valor.entidade);
    else for (const item of Object.values(valor)) this.criarGuardadas(item as Valor);
  }

  private converter(valor: Valor, salas: readonly Sala[]): unknown {
    if (typeof valor !== 'object' || valor === null) return valor;
    if (Array.isArray(valor)) return valor.map((item: Valor) => this.converter(item, salas));
    if (ehEspecial(valor)) return this.converterEspecial(valor, salas);
    return Object.fromEntries(
      Object.entries(valor).map(([nome, item]) => [nome, this.converter(item, salas)]),
    );
  }

  private converterEspecial(valor: Especial, salas: readonly Sala[]): unknown {
    const dentro = (item: Valor): unknown => this.converter(item, salas);
    switch (valor.$) {
      case 'indefinido':
        return undefined;
      case 'numero':
        return Number(valor.texto);
      case 'conjunto':
        return new Set(valor.itens.map(dentro));
      case 'mapa':
        return new Map(valor.pares.map(([chave, item]) => [dentro(chave), dentro(item)]));
      case 'entidade':
        return this.criadas.get(valor.entidade);
      case 'referencia':
        return exigir(this.porId.get(valor.id), `a entidade ${valor.id}`);
      case 'sala':
        return exigir(salas[valor.sala - 1], `a sala ${valor.sala}`);
      default: {
        const casa = `a casa (${valor.casa.x}, ${valor.casa.y}) da sala ${valor.sala}`;
        const celula = exigir(salas[valor.sala - 1]?.celulas.em(valor.casa), casa);
        return valor.$ === 'celula' ? celula : celula.terreno;
      }
    }
  }
}

function exigir<T>(alvo: T | undefined, nome: string): T {
  if (alvo === undefined) throw danificado(`um campo aponta para ${nome}, que não existe`);
  return alvo;
}

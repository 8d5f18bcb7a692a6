import { avancar } from '../../progresso/caderno/versoes';
import type { Tutorial } from '../../capitulos/pacoteDeCapitulos';
import {
  agora,
  idDoCapitulo,
  soOlhou,
  sortearId,
  type Caderno,
  type Folha,
} from '../../progresso/caderno/Caderno';
import { comecar } from '../comeco/comecar';
import { folhaInicial } from './folhas';
import { acharHeranca, type Heranca } from '../comeco/heranca';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import type { EventosDoProgresso, Escrivaninha } from '../../progresso/caderno/Escrivaninha';
import type { Partida } from '../comeco/Partida';

/** Lê e escreve, no caderno de quem tem a vez, a folha de um capítulo. */
export class FolhaAberta {
  private readonly id: string;
  private rascunho?: { de: string; folha: Folha };
  private lida?: { de: Caderno; folha: Folha };
  private visita?: { id: string; visitas: Folha['visitas'] };

  constructor(
    readonly capitulo: CapituloSemTexto,
    private readonly tutorial: Tutorial,
    private readonly mesa: Escrivaninha,
  ) {
    this.id = idDoCapitulo(capitulo.nome);
  }

  /** O trabalho de onde este capítulo parte. */
  get origem(): Heranca | undefined {
    return acharHeranca(this.mesa.caderno, this.capitulo, this.tutorial.capitulos);
  }

  /** Quem só lê um capítulo não o começa: até a primeira mudança, ele acompanha o anterior. */
  get folha(): Folha {
    const de = this.mesa.caderno;
    const guardada = de.capitulos[this.id];
    if (guardada && !soOlhou(guardada)) return guardada;
    if (this.lida?.de !== de) {
      const { origem } = this;
      const emDia = this.rascunho?.de === (origem?.carimbo ?? '') ? this.rascunho : undefined;
      const folha = emDia?.folha ?? this.rascunhar(comecar(this.capitulo, origem)[0]);
      this.lida = { de, folha: { ...folha, placares: guardada?.placares ?? {} } };
    }
    return this.lida.folha;
  }

  /** Escolhe, sem gravar nada, com o que o capítulo vai começar. */
  rascunhar(partida: Partida): Folha {
    const { origem } = this;
    const folha = folhaInicial(this.capitulo, partida, origem);
    this.rascunho = { de: origem?.carimbo ?? '', folha };
    this.lida = undefined;
    return folha;
  }

  /** Grava a folha, e avisa a página se mudou algo que ela ainda não mostra. */
  anotar(mudanca: Partial<Folha>, evento?: keyof EventosDoProgresso): void {
    const { caderno } = this.mesa;
    const data = agora();
    const antiga = this.folha;
    const nova = { ...antiga, ...mudanca, numero: this.capitulo.numero, data };
    // Só verificar não conta: senão, o código velho de um computador brigaria com o novo do outro.
    const mexeu = nova.codigo.arquivos !== antiga.codigo.arquivos;
    const folha = mexeu ? { ...nova, visitas: this.contar(antiga.visitas) } : nova;
    this.mesa.anotar(
      { ...caderno, data, capitulos: { ...caderno.capitulos, [this.id]: folha } },
      evento,
    );
  }

  /** Uma visita dura enquanto ninguém mais mexe na folha. */
  private contar(antigas: Folha['visitas']): Folha['visitas'] {
    const id = this.visita?.visitas === antigas ? this.visita.id : sortearId();
    this.visita = { id, visitas: avancar(antigas, id) };
    return this.visita.visitas;
  }
}

import { juntar } from '../../../oficina/progresso/juntar';
import { escreverGuardado, lerGuardado, type Descarte, type Guardado } from './formato';

/** Onde o trabalho fica, no `localStorage`. */
export const CHAVE = 'wumboss:laboratorio';

const VAZIO: Guardado = { arquivos: new Map(), lixeira: [] };
const ILEGIVEL =
  'Neste navegador há criações que não consigo ler: estão estragadas, ou são de uma versão mais nova do site. Elas ficaram intactas, e o que você fizer agora é guardado à parte.';
const CONFLITO =
  'As mesmas linhas foram mudadas em outra aba. Ficou valendo o que está nesta, e a versão da outra foi para a lixeira.';

/** O trabalho, sempre em dia com o armazenamento do navegador e com as outras abas. */
export class Deposito {
  /** O trabalho, como está nesta aba. */
  atual = VAZIO;
  /** Por que o navegador não está guardando. */
  falha: 'cheio' | 'bloqueado' | undefined;
  /** O que aconteceu sem a pessoa pedir. Quem o mostra, apaga. */
  recado: string | undefined;
  private chave = CHAVE;
  /** O que esta aba leu ou gravou por último: é a base para juntar com o que vier de outra. */
  private visto: { texto?: string; guardado: Guardado } = { guardado: VAZIO };

  /** @param obter - É uma função porque, bloqueado, só de olhar para o armazenamento dá erro. */
  constructor(private readonly obter: () => Pick<Storage, 'getItem' | 'setItem'>) {
    this.sincronizar();
  }

  /** Há trabalho que só existe nesta aba. */
  get emRisco(): boolean {
    return this.falha !== undefined && this.atual !== this.visto.guardado;
  }

  /** Troca o trabalho e o grava. */
  guardar(novo: Guardado): void {
    this.atual = novo;
    this.sincronizar();
  }

  /** Recebe o que outra aba gravou, e grava o que mudou nesta. */
  sincronizar(): void {
    try {
      this.receber();
      // Gravar mesmo um trabalho vazio mostra o problema antes de haver o que perder.
      if (this.atual !== this.visto.guardado || !this.visto.texto) {
        const texto = escreverGuardado(this.atual);
        this.obter().setItem(this.chave, texto);
        this.visto = { texto, guardado: this.atual };
      }
      this.falha = undefined;
    } catch (erro) {
      this.falha = /quota/i.test((erro as Error).name) ? 'cheio' : 'bloqueado';
    }
  }

  private receber(): void {
    const texto = this.obter().getItem(this.chave);
    if (texto === this.visto.texto) return;
    const base = this.visto.guardado;
    const deFora = texto === null ? undefined : lerGuardado(texto);
    this.visto = { texto: texto ?? undefined, guardado: deFora ?? VAZIO };
    if (deFora) this.atual = this.atual === base ? deFora : this.juntar(base, deFora);
    else if (texto !== null) {
      [this.chave, this.recado] = [`${this.chave}+`, ILEGIVEL];
      this.visto = { guardado: VAZIO };
      this.receber();
    }
  }

  private juntar(base: Guardado, deFora: Guardado): Guardado {
    const { projeto, conflitos } = juntar(base.arquivos, this.atual.arquivos, deFora.arquivos);
    const marca = ({ data, motivo }: Descarte): string => `${data} ${motivo}`;
    const conhecidos = new Set([...base.lixeira, ...this.atual.lixeira].map(marca));
    const lixeira = [...deFora.lixeira.filter((um) => !conhecidos.has(marca(um)))];
    const arquivos = new Map([...deFora.arquivos].filter(([nome]) => conflitos.includes(nome)));
    if (arquivos.size > 0) {
      lixeira.unshift({ motivo: 'A versão da outra aba', data: Date.now(), arquivos });
      this.recado = CONFLITO;
    }
    return { arquivos: projeto, lixeira: [...lixeira, ...this.atual.lixeira] };
  }
}

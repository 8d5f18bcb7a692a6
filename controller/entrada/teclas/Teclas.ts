import * as v from 'valibot';
import type { AbrirArmazenamento } from '../../armazenamento/Armazenamento';
import { comVersao } from '../../armazenamento/escritas';
import { Guardado } from '../../armazenamento/Guardado';

const TABELA = v.record(v.string(), v.string());
const ESCOLHA = v.object({ trocas: TABELA, inscricoes: TABELA });

/** O que se pode escolher. Ficam de fora Esc, Tab, Ctrl, Alt, F1 a F12 e o que mais é do sistema. */
const PERMITIDAS =
  /^((Key|Digit|Numpad|Arrow|Shift|Intl|Bracket|Page)\w+|Back(space|slash|quote)|Space|Enter|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Home|End|Delete)$/;

/** Diz se uma tecla pode ficar com o jogo. */
export function teclaPermitida(codigo: string): boolean {
  return PERMITIDAS.test(codigo);
}

/**
 * As teclas que quem joga escolheu. O resto do programa só conhece as **de fábrica**, e aqui se
 * anota onde cada uma foi parar. Duas teclas sempre trocam de lugar uma com a outra: assim nenhuma
 * ação fica sem tecla, e nenhuma tecla fica com duas ações.
 */
export class Teclas {
  /** Se a última mudança não pôde ser guardada, e só vale até a página fechar. */
  provisorias = false;
  private jogo = '';
  private readonly trocas = new Map<string, string>();
  private inscricoes: Record<string, string> = {};
  private readonly guardadas = new Map<string, Guardado<v.InferOutput<typeof ESCOLHA>>>();

  /** @param abrir - Onde guardar. */
  constructor(private readonly abrir: AbrirArmazenamento) {}

  /** Passa a valer o que foi escolhido para este jogo. */
  usar(jogo: string): void {
    this.jogo = jogo;
    const { trocas = {}, inscricoes = {} } = this.guardada.ler() ?? {};
    this.inscricoes = inscricoes;
    this.trocas.clear();
    // Refeitas uma a uma, até as trocas de um texto mexido à mão dão um teclado sem conflitos.
    for (const [deFabrica, codigo] of Object.entries(trocas)) this.inverter(deFabrica, codigo);
  }

  /** Diz se esta tecla pode ser trocada, ou entrar no lugar de outra. */
  permite(codigo: string): boolean {
    return teclaPermitida(codigo);
  }

  /** A tecla que agora faz o serviço desta tecla de fábrica. */
  atual(deFabrica: string): string {
    return this.trocas.get(deFabrica) ?? deFabrica;
  }

  /** A tecla de fábrica cujo serviço esta tecla faz. É o contrário de {@link Teclas.atual}. */
  deFabrica(codigo: string): string {
    return [...this.trocas].find(([, atual]) => atual === codigo)?.[0] ?? codigo;
  }

  /** O que está escrito em uma tecla que muda de um teclado para outro, como a do Ç. */
  inscricao(codigo: string): string | undefined {
    return this.inscricoes[codigo];
  }

  /** Põe a tecla apertada no lugar de uma de fábrica, e guarda a escolha. */
  trocar(deFabrica: string, { code, key }: Pick<KeyboardEvent, 'code' | 'key'>): void {
    // Outra aba pode ter mudado alguma coisa.
    this.usar(this.jogo);
    this.inverter(deFabrica, code);
    if (key.length === 1 && !/^(Key|Digit|Numpad|Space)/.test(code)) this.inscricoes[code] = key;
    this.guardar();
  }

  /** Volta às teclas de fábrica, só neste jogo. */
  restaurar(): void {
    this.trocas.clear();
    this.inscricoes = {};
    this.guardar();
  }

  private get guardada(): Guardado<v.InferOutput<typeof ESCOLHA>> {
    const { abrir, jogo, guardadas } = this;
    const guardada =
      guardadas.get(jogo) ?? new Guardado(abrir, `wumboss:teclas:${jogo}`, comVersao(1, ESCOLHA));
    guardadas.set(jogo, guardada);
    return guardada;
  }

  private inverter(deFabrica: string, codigo: string): void {
    if (!this.permite(deFabrica) || !this.permite(codigo)) return;
    this.trocas.set(this.deFabrica(codigo), this.atual(deFabrica)).set(deFabrica, codigo);
  }

  private guardar(): void {
    const trocas = Object.fromEntries([...this.trocas].filter(([de, para]) => de !== para));
    this.provisorias = !this.guardada.gravar({ trocas, inscricoes: this.inscricoes });
  }
}

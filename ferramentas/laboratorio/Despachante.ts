import { MAIOR_ARQUIVO } from '../../controller/arquivos/limites';
import { aoSoltarArquivos, baixar, escolherArquivo } from '../../view/comum/dom/arquivos';
import { lerBytes } from '../../controller/arquivos/lerBytes';
import { criar } from '../../view/comum/dom/dom';
import { Dialogo } from '../bancada/editor/Dialogo';
import { nomeDoArquivo } from '../bancada/projeto/caminhos';
import { mensagemDe, tecla } from '../bancada/editor/pecas';
import type { Recado } from '../bancada/editor/Recado';
import type { Motor } from '../bancada/motor/Motor';
import type { Projeto } from '../bancada/projeto/Projeto';
import { exportar } from './trabalho/exportar';
import { importar } from './trabalho/importar';
import type { Trabalho } from './trabalho/Trabalho';

const MAXIMO_DE_FRASES = 5;
const DATA = new Intl.DateTimeFormat('pt-BR', { dateStyle: 'short', timeStyle: 'short' });

/** O que o despachante conta e pergunta ao laboratório. */
export interface OpcoesDoDespachante {
  /** O trabalho mudou, e estes arquivos chegaram. */
  readonly aoTrazer: (arquivos?: Projeto) => void;
  readonly jogoFalhou: () => boolean;
}

/** O que entra e sai do laboratório: os arquivos, o jogo pronto e a lixeira. */
export class Despachante {
  /** Os botões que só servem quando há alguma criação. */
  readonly saidas = [
    tecla('Baixar os arquivos', () => this.baixarArquivos()),
    tecla(
      'Baixar o jogo',
      () => void this.tentar('O jogo não foi baixado.', () => this.baixarJogo()),
    ),
  ];
  /** Os botões que trazem criações. */
  readonly entradas = [
    tecla('Lixeira', () => this.abrirLixeira()),
    tecla('Abrir arquivo', () =>
      escolherArquivo('.zip,.ts,.txt', (arquivo) => this.abrir(arquivo)),
    ),
  ];

  constructor(
    private readonly trabalho: Trabalho,
    private readonly motor: Motor,
    private readonly recado: Recado,
    private readonly opcoes: OpcoesDoDespachante,
  ) {
    // Um arquivo solto com outra aba à vista é assunto dela.
    aoSoltarArquivos((arquivo) => this.entradas[0]?.offsetParent && this.abrir(arquivo));
  }

  /** Entrega o zip. */
  baixarArquivos(): void {
    baixar(
      'minhas-entidades.zip',
      exportar(this.trabalho.meus, this.trabalho.jogo),
      'application/zip',
    );
    this.recado.dizer(
      'Baixei minhas-entidades.zip. Descompacte-o na pasta do projeto, ou traga-o de volta com "Abrir arquivo".',
    );
  }

  /** Acerta os `import` das criações guardadas, e conta o que fez. */
  religar(): void {
    const recados = this.trabalho.religar();
    if (recados.length > 0) this.recado.dizer(resumir(recados));
  }

  /** Diz o que acabou de mudar, com o botão que desfaz a mudança. */
  oferecerVolta(texto: string): void {
    const voltar = (): void => {
      this.trabalho.restaurar();
      this.opcoes.aoTrazer();
    };
    this.recado.dizer(texto, { 'Voltar atrás': voltar });
  }

  private async baixarJogo(): Promise<void> {
    if (this.opcoes.jogoFalhou()) throw new Error('Corrija primeiro o erro que aparece sobre ele.');
    this.recado.dizer('Preparando o jogo…');
    const html = await this.motor.empacotar(this.trabalho.arquivos, { hash: '#jogo=wumboss' });
    baixar('meu-wumboss.html', html, 'text/html');
    this.recado.dizer(
      'Baixei meu-wumboss.html, que abre com dois cliques. Nele, é a "frequencia" de cada ficha que põe as suas criações na caverna. As ações valem sempre, e os heróis se escolhem na expedição.',
    );
  }

  private abrir(arquivo: File): void {
    void this.tentar('Nada foi mudado.', async () => {
      const bytes = await lerBytes(arquivo, MAIOR_ARQUIVO.laboratorio);
      this.trazer(importar(arquivo.name, bytes, this.trabalho.jogo), `abrir ${arquivo.name}`);
    });
  }

  private trazer(arquivos: Projeto, acao: string): void {
    const { meus } = this.trabalho;
    const recados = this.trabalho.acrescentar(arquivos, `Antes de ${acao}`);
    const trocou = [...meus].some(([nome, texto]) => this.trabalho.meus.get(nome) !== texto);
    if (trocou) recados.unshift('O que já havia com o mesmo nome foi para a lixeira.');
    this.opcoes.aoTrazer(arquivos);
    this.oferecerVolta(resumir([`Abri ${nomesDe(arquivos)}.`, ...recados]));
  }

  private abrirLixeira(): void {
    const dialogo = new Dialogo('Lixeira');
    const linhas = this.trabalho.deposito.atual.lixeira.map(({ motivo, data, arquivos }) => {
      const recuperar = tecla('Recuperar', () => {
        dialogo.fechar();
        this.trazer(arquivos, 'recuperar da lixeira');
      });
      const detalhe = criar('span', 'nota', `${DATA.format(data)} · ${nomesDe(arquivos)}`);
      return criar('div', 'campo', criar('p', '', motivo, criar('br'), detalhe), recuperar);
    });
    const vazia = 'Está vazia. O que você apagar, ou trocar ao abrir um arquivo, vem para cá.';
    dialogo.mostrar(...linhas, linhas.length === 0 && criar('p', '', vazia));
  }

  private async tentar(desfecho: string, fazer: () => Promise<void>): Promise<void> {
    await fazer().catch((erro) => this.recado.dizer(`${desfecho} ${mensagemDe(erro)}`));
  }
}

/** A faixa não pode tomar o lugar do editor, que também marca cada `import` errado. */
function resumir(frases: readonly string[]): string {
  const resto = frases.length > MAXIMO_DE_FRASES ? ['O editor marca os outros.'] : [];
  return [...frases.slice(0, MAXIMO_DE_FRASES), ...resto].join(' ');
}

function nomesDe(arquivos: Projeto): string {
  return [...arquivos.keys()].map(nomeDoArquivo).join(', ');
}

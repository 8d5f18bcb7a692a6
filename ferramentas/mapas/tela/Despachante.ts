import { pareceAventura } from '../../../controller/arquivos/aventura/pareceAventura';
import { lerBytes, TIPOS_DE_MAPA } from '../../../controller/arquivos/lerBytes';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { descreverProblema } from '../../../model/nucleo/erros/ErroDeArquivo';
import { baixar, escolherArquivo } from '../../../view/comum/dom/arquivos';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { mensagemDe } from '../../bancada/editor/pecas';
import type { Recado } from '../../bancada/editor/Recado';
import { exportar, importar, importarAventura, type Importacao } from '../arquivos';
import { conferir } from '../conferir';
import { emAventura } from '../converter';
import type { JogoDeMapas } from '../JogoDeMapas';
import type { Laboratorio } from '../Laboratorio';
import type { Mapa } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { usaCriacoes } from '../usaCriacoes';
import { abrirTexto } from './janelaDoTexto';

/** O nome que um texto sem arquivo tem nas mensagens. */
const COLADO = 'o texto';

/** Os arquivos que entram e saem do editor. */
export class Despachante {
  /**
   * @param prancheta - Onde está o mapa aberto.
   * @param recado - Onde contar o que aconteceu.
   * @param jogos - Os jogos que o editor conhece.
   * @param laboratorio - Quem faz o HTML.
   */
  constructor(
    private readonly prancheta: Prancheta,
    private readonly recado: Recado,
    private readonly jogos: readonly JogoDeMapas[],
    private readonly laboratorio: Laboratorio,
  ) {}

  /** Pede um arquivo, e o abre. */
  escolher(): void {
    const tipos = [...this.jogos.map(({ extensao }) => extensao), TIPOS_DE_MAPA].join();
    escolherArquivo(tipos, (arquivo) => void this.importar(arquivo));
  }

  /** Abre um arquivo de qualquer jogo, ao lado dos outros mapas. */
  async importar(arquivo: File): Promise<void> {
    try {
      const bytes = await lerBytes(arquivo, MAIOR_ARQUIVO.mapa);
      const jogos = [this.prancheta.mapa.jogo, ...this.jogos];
      this.receber(importar(arquivo.name, bytes, jogos), arquivo.name);
    } catch (erro) {
      recusar('Este arquivo não abre', erro);
    }
  }

  /** Abre um texto colado na página, se é o de uma aventura. */
  colar(texto: string): void {
    if (texto.length <= MAIOR_ARQUIVO.mapa && pareceAventura(texto))
      void this.importar(new File([texto], COLADO));
    else
      this.recado.dizer(
        'O que você colou não é uma aventura: faltam linhas como "Aventura:" e "Sala:".',
      );
  }

  /** Mostra o arquivo da aventura aberta, que pode ser mudado ou trocado. */
  mostrarTexto(): void {
    const { mapa } = this.prancheta;
    abrirTexto(exportar(mapa).texto, (texto, aoLado) => {
      const importacao = importarAventura(mapa.jogo, texto, COLADO);
      if (aoLado) return this.receber(importacao, COLADO);
      this.prancheta.mudar(importacao.mapa);
      this.prancheta.verSala(mapa.aventura?.aberta ?? 0);
      this.contar('Apliquei o texto.', importacao, COLADO);
    });
  }

  /** Faz da sala avulsa que está aberta a primeira de uma aventura. */
  converter(): void {
    this.prancheta.receber(this.comoAventura);
    this.recado.dizer('Agora é uma aventura. A sala avulsa continua como estava.');
  }

  /** Baixa o mapa no formato do jogo. */
  exportar(): void {
    const { mapa } = this.prancheta;
    const { arquivo, texto } = exportar(mapa);
    baixar(arquivo, texto, 'application/octet-stream');
    if (conferir(mapa).some(({ tipo }) => tipo === 'erro')) {
      this.recado.dizer(`${arquivo} foi exportado com erros: o jogo só o abre depois do conserto.`);
    } else if (usaCriacoes(mapa)) {
      this.recado.dizer(
        `${arquivo} não leva as suas criações. Para dar tudo a alguém, use "Baixar o jogo".`,
      );
    } else this.recado.calar();
  }

  /** Baixa um HTML que abre direto na aventura, ou na sala. */
  async baixarJogo(comCriacoes = true): Promise<void> {
    const mapa = this.comoAventura;
    const { arquivo, texto } = exportar(mapa);
    const nome = arquivo.replace(/\.txt$/, '.html');
    this.recado.dizer('Preparando o jogo…');
    try {
      baixar(nome, await this.laboratorio.empacotar(arquivo, texto, comCriacoes), 'text/html');
      const junto = comCriacoes && this.laboratorio.temArquivos ? ', com as suas criações' : '';
      this.recado.dizer(`Baixei ${nome}${junto}. Ele abre com dois cliques, mesmo sem internet.`);
    } catch (erro) {
      const dispensaveis = comCriacoes && this.laboratorio.temArquivos && !usaCriacoes(mapa);
      const saida = { 'Baixar sem as criações': () => void this.baixarJogo(false) };
      this.recado.dizer(`O jogo não foi baixado. ${mensagemDe(erro)}`, dispensaveis ? saida : {});
    }
  }

  private get comoAventura(): Mapa {
    const { mapa } = this.prancheta;
    return emAventura(mapa, this.jogos.find(({ variasSalas }) => variasSalas) ?? mapa.jogo);
  }

  private receber(importacao: Importacao, arquivo: string): void {
    const { mapa } = importacao;
    this.prancheta.receber(mapa);
    const oQue = mapa.aventura ? 'uma aventura' : `um mapa de ${mapa.jogo.nome}`;
    this.contar(`Abri ${arquivo} como ${oQue}.`, importacao, arquivo);
  }

  private contar(frase: string, { mapa, remendos }: Importacao, arquivo: string): void {
    const lista = remendos.map((remendo) => descreverProblema(arquivo, remendo));
    const nota = mapa.aventura
      ? 'Confira como ficou isto. Em "Texto", o que sobrou virou anotação:'
      : 'Confira no desenho como ficou isto:';
    this.recado.dizer([lista.length > 0 ? `${frase} ${nota}` : frase, ...lista].join('\n'));
  }
}

/** Conta por que um arquivo ou um link não abriu. */
export function recusar(titulo: string, erro: unknown, aoFechar?: () => void): Dialogo {
  const dialogo = new Dialogo(titulo, 'de-mapas', aoFechar);
  const causa = comAtributos(criar('p', 'erro-do-dialogo', mensagemDe(erro)), { role: 'alert' });
  dialogo.mostrar(criar('p', '', 'O mapa que estava aberto continua como estava.'), causa);
  return dialogo;
}

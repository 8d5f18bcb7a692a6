import { baixar, escolherArquivo } from '../../../view/comum/dom/arquivos';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { mesmoProjeto } from '../projeto/Projeto';
import { conferirCaminhoNovo, nomeDoArquivo, pastaDoArquivo } from '../projeto/caminhos';
import { Dialogo } from './Dialogo';
import { lerDeFora, sugerirLugar } from './lerDeFora';
import type { Pasta } from './Pasta';
import { mensagemDe, paragrafo } from './pecas';
import type { Recado } from './Recado';

/** Cria, renomeia, apaga e traz arquivos, sempre com um jeito de voltar atrás. */
export class Arquivista {
  /** @param aoMudar - Chamada depois de cada mudança, com o arquivo que deve aparecer. */
  constructor(
    private readonly pasta: Pasta,
    private readonly recado: Recado,
    private readonly aoMudar: (arquivo?: string) => void,
  ) {}

  /** Cria um arquivo vazio. */
  criar(arquivo: string): void {
    this.pasta.escrever(arquivo, '');
    this.aoMudar(arquivo);
  }

  /** Apaga um arquivo. */
  apagar(arquivo: string): void {
    const nome = nomeDoArquivo(arquivo);
    this.trocar(
      () => this.pasta.substituir(this.sem(arquivo), `Antes de apagar ${nome}`),
      `${nome} foi apagado.`,
    );
  }

  /** Faz uma troca na pasta, e deixa um recado com o botão que a desfaz. */
  trocar(fazer: () => void, recado: string, abrir?: string): void {
    const antes = this.pasta.arquivos;
    fazer();
    this.aoMudar(abrir);
    const voltar = (): void => {
      this.pasta.restaurar();
      this.aoMudar();
    };
    // Sem mudança não há cópia, e voltar atrás desfaria uma troca mais antiga.
    if (mesmoProjeto(antes, this.pasta.arquivos)) this.recado.dizer('O código já estava assim.');
    else this.recado.dizer(recado, { 'Voltar atrás': voltar });
  }

  /** Pergunta o nome de um arquivo novo, sugerindo a pasta do vizinho. */
  pedirNovo(vizinho = ''): void {
    this.perguntar('Novo arquivo', 'Criar', pastaDoArquivo(vizinho), (arquivo) => {
      this.criar(arquivo);
      const voltar = (): void => this.apagar(arquivo);
      this.recado.dizer(`${nomeDoArquivo(arquivo)} foi criado.`, { 'Voltar atrás': voltar });
    });
  }

  /** Pergunta o novo nome de um arquivo. */
  pedirOutroNome(antigo: string): void {
    this.perguntar('Renomear o arquivo', 'Renomear', antigo, (novo) => {
      const arquivos = this.sem(antigo).set(novo, this.pasta.arquivos.get(antigo) ?? '');
      const recado = `Agora o arquivo é ${novo}. Se outro o importa, corrija o nome lá também.`;
      const motivo = `Antes de renomear ${nomeDoArquivo(antigo)}`;
      this.trocar(() => this.pasta.substituir(arquivos, motivo), recado, novo);
    });
  }

  /** Entrega um arquivo à pessoa, para ela o abrir em outro programa ou dar a alguém. */
  baixar(arquivo: string): void {
    // Com o tipo de um texto, há navegador que acrescenta .txt ao nome.
    const texto = this.pasta.arquivos.get(arquivo) ?? '';
    baixar(nomeDoArquivo(arquivo), texto, 'application/octet-stream');
  }

  /** Pede um arquivo do computador, e pergunta onde ele fica. */
  pedirDeFora(vizinho = ''): void {
    escolherArquivo('', (escolhido) => {
      lerDeFora(escolhido).then(
        (texto) => this.receber(texto, sugerirLugar(escolhido.name, vizinho, this.pasta.arquivos)),
        (erro) => this.recado.dizer(mensagemDe(erro)),
      );
    });
  }

  private receber(texto: string, sugestao: string): void {
    const guardar = (arquivo: string): void => {
      const arquivos = new Map(this.pasta.arquivos).set(arquivo, texto);
      const recado = `${arquivo} foi ${this.pasta.arquivos.has(arquivo) ? 'substituído' : 'criado'}.`;
      const motivo = `Antes de trazer ${nomeDoArquivo(arquivo)}`;
      this.trocar(() => this.pasta.substituir(arquivos, motivo), recado, arquivo);
    };
    this.perguntar('Onde pôr o arquivo?', 'Pôr no projeto', sugestao, guardar, true);
  }

  private sem(arquivo: string): Map<string, string> {
    return new Map([...this.pasta.arquivos].filter(([outro]) => outro !== arquivo));
  }

  private perguntar(
    titulo: string,
    verbo: string,
    inicial: string,
    usar: (arquivo: string) => void,
    podeSubstituir = false,
  ): void {
    const dialogo = new Dialogo(titulo);
    const campo = comAtributos(criar('input'), { spellcheck: false, autocapitalize: 'off' });
    const formulario = criar(
      'form',
      'campo',
      criar('label', '', 'Pastas e nome', campo),
      criar('button', 'tecla forte', verbo),
    );
    formulario.addEventListener('submit', (evento) => {
      evento.preventDefault();
      void dialogo.tentar(() => {
        const arquivo = campo.value.trim();
        const existe = this.pasta.arquivos.has(arquivo);
        const protegido = !podeSubstituir || this.pasta.ehSoDeLeitura?.(arquivo);
        if (existe && protegido) throw new Error(`Já existe um arquivo ${arquivo}.`);
        if (!existe) conferirCaminhoNovo(arquivo, this.pasta.arquivos);
        dialogo.fechar();
        usar(arquivo);
      });
    });
    dialogo.mostrar(formulario, paragrafo('nota', 'Por exemplo: `model/wumboss/Morcego.ts`.'));
    campo.value = inicial;
    campo.focus();
  }
}

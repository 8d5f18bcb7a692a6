import { comAtributos, criar } from '../../../view/paineis/dom';
import { diferenca } from '../../montagem/Capitulo';
import { conferirCaminhoNovo } from '../progresso/caminhos';
import { Dialogo } from './Dialogo';
import { nomeDoArquivo, pastaDoArquivo, type Pasta } from './Pasta';
import { paragrafo } from './pecas';
import type { Recado } from './Recado';

/** Cria, renomeia e apaga arquivos, sempre com um jeito de voltar atrás. */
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
    if (diferenca(antes, this.pasta.arquivos).size === 0)
      this.recado.dizer('O código já estava assim.');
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

  private sem(arquivo: string): Map<string, string> {
    return new Map([...this.pasta.arquivos].filter(([outro]) => outro !== arquivo));
  }

  private perguntar(
    titulo: string,
    verbo: string,
    inicial: string,
    usar: (arquivo: string) => void,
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
        if (this.pasta.arquivos.has(arquivo)) throw new Error(`Já existe um arquivo ${arquivo}.`);
        conferirCaminhoNovo(arquivo, this.pasta.arquivos);
        dialogo.fechar();
        usar(arquivo);
      });
    });
    dialogo.mostrar(formulario, paragrafo('nota', 'Por exemplo: `model/wumboss/Morcego.ts`.'));
    campo.value = inicial;
    campo.focus();
  }
}

import { aoSoltarArquivos, escolherArquivo } from '../../view/comum/dom/arquivos';
import { criar, type Conteudo } from '../../view/comum/dom/dom';
import { Dialogo } from '../bancada/editor/Dialogo';
import { opcao, tecla } from '../bancada/editor/pecas';
import type { Armario } from '../progresso/armario/Armario';
import { lerArquivoDeProgresso } from '../progresso/formato/arquivoDeProgresso';
import { novoCaderno, numerosDe, type Caderno } from '../progresso/caderno/Caderno';
import { donasPossiveis, ehAMesma, ehDeQuemUsa, juntarArquivo } from '../progresso/armario/donos';
import { juntarTudo, type Juntado } from '../progresso/juncao/juntarTudo';
import { nomeDe, paradeiro } from './pecas';

/**
 * Pede um arquivo de progresso. Se ele é de quem usa a aba, junta os dois; se não, pergunta.
 * @param aoEscolher - Chamada antes de abrir a janela.
 */
export function abrirArquivo(armario: Armario, aoEscolher?: () => void): void {
  escolherArquivo('.json', (arquivo) => {
    aoEscolher?.();
    void new Chegada(armario).receber(arquivo);
  });
}

/** Abre também o arquivo que alguém soltar na página. O editor de código cuida dos que caem nele. */
export function receberArquivosSoltos(armario: Armario): void {
  aoSoltarArquivos((arquivo) => void new Chegada(armario).receber(arquivo));
}

/** A janela que acompanha um arquivo, da escolha até o relato do que ele trouxe. */
class Chegada {
  private readonly dialogo = new Dialogo('Abrir um progresso', 'de-pessoas');

  constructor(private readonly armario: Armario) {}

  async receber(arquivo: File): Promise<void> {
    const { armario, dialogo } = this;
    const outro = tecla('Escolher outro arquivo', () =>
      abrirArquivo(armario, () => dialogo.fechar()),
    );
    dialogo.mostrar(criar('p', 'nota', `Lendo ${arquivo.name}…`));
    await dialogo.tentar(async () => {
      const caderno = await lerArquivoDeProgresso(arquivo, armario.fichario.dono.base).catch(
        (erro) => {
          this.mostrar(criar('p', '', `Nada mudou: ${arquivo.name} não foi aberto.`), outro);
          throw erro;
        },
      );
      await armario.guardar();
      // Quem fechou a janela durante a leitura desistiu, e não veria o relato.
      if (!dialogo.aberto) return;
      if (ehDeQuemUsa(armario, caderno)) await this.juntar(caderno);
      else this.perguntar(caderno);
    });
  }

  private perguntar(caderno: Caderno): void {
    const { armario, dialogo } = this;
    const tentar = (fazer: () => Promise<void>) => (): void => {
      // Sem os botões, um segundo clique não cria a mesma pessoa de novo.
      dialogo.mostrar(criar('p', 'nota', 'Abrindo…'));
      void dialogo.tentar(fazer);
    };
    const donas = donasPossiveis(armario, caderno);
    const juntar = donas.map((dona) =>
      opcao(
        `É meu: juntar com o de ${nomeDe(dona)}`,
        `Já está neste computador. ${paradeiro(dona)}`,
        tentar(async () => {
          if (dona.id !== armario.pessoa) await armario.trocarDePessoa(dona.id);
          await this.juntar(caderno);
        }),
      ),
    );
    const guardar = opcao(
      donas.length > 0 ? 'É meu: guardar à parte' : 'É meu: continuar neste computador',
      'Fica guardado aqui. O progresso das outras pessoas não muda.',
      tentar(async () => {
        await armario.trocarDePessoa(caderno);
        this.relatar(juntarTudo(novoCaderno(), caderno, 'arquivo'));
      }),
    );
    const ler = opcao(
      'Só quero ler',
      'Para quem ensina: abre só nesta aba, e nada fica no computador.',
      tentar(async () => {
        await armario.soLer(caderno);
        dialogo.fechar();
      }),
    );
    const onde = paradeiro({ capitulo: numerosDe(caderno).at(-1), data: caderno.data });
    this.mostrar(
      criar('p', '', 'Este progresso é de ', criar('b', '', nomeDe(caderno)), '.'),
      criar('p', 'nota', onde),
      ...juntar,
      !donas.some((dona) => ehAMesma(dona, caderno)) && guardar,
      ler,
    );
  }

  private async juntar(caderno: Caderno): Promise<void> {
    const juntado = await juntarArquivo(this.armario, caderno);
    this.relatar(juntado, juntado.desfazer);
  }

  private relatar({ recebidos, conflitos }: Juntado, desfazer?: () => void): void {
    const { dialogo, armario } = this;
    const mudou = recebidos.length + conflitos.length > 0;
    const lista = (titulo: string, frases: readonly string[]): Conteudo[] =>
      frases.length === 0
        ? []
        : [criar('h3', '', titulo), criar('ul', '', ...frases.map((uma) => criar('li', '', uma)))];
    const voltar = (): void => {
      desfazer?.();
      dialogo.fechar();
    };
    const juntei = mudou
      ? 'Juntei o arquivo com o que já estava aqui, sem perder nada.'
      : 'O arquivo não trazia nada que já não estivesse aqui.';
    this.mostrar(
      criar('p', '', `O progresso de ${nomeDe(armario.caderno)} está aberto. `, desfazer && juntei),
      ...lista('Veio do arquivo', recebidos),
      ...lista('Ficaram as duas versões', conflitos),
      criar(
        'div',
        'teclas',
        tecla('Continuar', () => dialogo.fechar(), 'forte'),
        mudou && desfazer && tecla('Voltar atrás', voltar),
      ),
    );
  }

  /** O foco vai para o texto novo, que assim é lido também por um leitor de tela. */
  private mostrar(primeiro: HTMLElement, ...resto: Conteudo[]): void {
    this.dialogo.mostrar(primeiro, ...resto);
    primeiro.tabIndex = -1;
    primeiro.focus();
  }
}

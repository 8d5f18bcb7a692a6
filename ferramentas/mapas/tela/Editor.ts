import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { descreverProblema } from '../../../model/nucleo/erros/ErroDeArquivo';
import { aoSoltarArquivos, baixar, escolherArquivo } from '../../../view/comum/dom/arquivos';
import { lerBytes, TIPOS_DE_MAPA } from '../../../controller/arquivos/lerBytes';
import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { icone } from '../../../view/comum/dom/icones';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { mensagemDe, tecla } from '../../bancada/editor/pecas';
import { Recado } from '../../bancada/editor/Recado';
import type { Armario } from '../../progresso/armario/Armario';
import { exportar, importar } from '../arquivos';
import type { JogoDeMapas } from '../JogoDeMapas';
import { lerLink } from '../link';
import { emBranco, type Mapa } from '../Mapa';
import { Pincel } from '../Pincel';
import { Prancheta } from '../Prancheta';
import { Rascunhos, type Vaga } from '../Rascunhos';
import { criarAjuda } from './ajuda';
import { Conferencia } from './Conferencia';
import { criarEstojo } from './estojo';
import { escolherNovo, escolherRascunho } from './galerias';
import { ouvirPonteiro, ouvirTeclado } from './gestos';
import { jogar } from './jogar';
import { compartilhar, convidar, pedirLink } from './links';
import { criarMedidas } from './medidas';
import { criarPaleta } from './paleta';
import { Quadro } from './Quadro';

/** Junta as partes do editor, e cuida do que entra e sai dele: arquivos, links e partidas. */
export class Editor {
  private readonly prancheta: Prancheta;
  private readonly conferencia: Conferencia;
  private readonly recado: Recado;
  private convite: Dialogo | undefined;

  /**
   * @param painel - Onde ele aparece.
   * @param armario - Onde ficam os mapas de quem está usando a página.
   * @param jogos - Os jogos que ele conhece.
   */
  constructor(
    private readonly painel: HTMLElement,
    armario: Armario,
    private readonly jogos: readonly JogoDeMapas[],
  ) {
    const rascunhos = new Rascunhos(armario, jogos);
    const prancheta = (this.prancheta = new Prancheta(rascunhos, ...this.ultimoDe(rascunhos)));
    const pincel = new Pincel(prancheta);
    const quadro = new Quadro(pincel);
    this.conferencia = new Conferencia(prancheta, quadro);
    this.recado = new Recado(() => quadro.elemento.focus());
    ouvirPonteiro(quadro, pincel);
    ouvirTeclado(quadro, pincel);

    prancheta.eventos.on('trocou', () => this.recado.calar());
    armario.ouvir('pessoa', () => prancheta.recomecar(...this.ultimoDe(rascunhos)));
    armario.ouvir('arquivos', () => prancheta.atualizar());

    const estojo = criarEstojo(pincel, quadro);
    const meio = criar('div', 'meio', estojo, quadro.elemento, quadro.legenda);
    const lado = [criarMedidas(prancheta), this.conferencia.elemento, criarAjuda()];
    const colunas = [criarPaleta(pincel), meio, criar('div', 'lado', ...lado)];
    // O recado fica embaixo: em cima, ele empurraria o mapa no meio de um traço.
    const mesa = criar('div', 'mesa', ...colunas);
    preencher(painel, this.criarBarra(), mesa, this.recado.elemento);
    this.ouvirPagina();
  }

  /** Abre o que o endereço pede, se ele é desta aba. */
  seguirEndereco(): void {
    const trecho = location.hash;
    if (new URLSearchParams(trecho.slice(1)).get('aba') !== 'mapas') return;
    // Atendido, o pedido sai do endereço: recarregar a página volta ao que se estava desenhando.
    const limpar = (): void => {
      if (location.hash === trecho) history.replaceState(null, '', '#aba=mapas');
    };
    this.convite?.fechar();
    try {
      const { jogo, mapa } = lerLink(trecho, this.jogos);
      if (mapa) return void (this.convite = convidar(mapa, this.prancheta, limpar));
      if (jogo) this.passarPara(jogo);
      limpar();
    } catch (erro) {
      this.convite = recusar('Este link não abre', erro, limpar);
    }
  }

  /** O mapa em que a pessoa mexeu por último, ou um em branco. */
  private ultimoDe(rascunhos: Rascunhos): [Mapa, Vaga?] {
    const [ultimo] = rascunhos.listar().rascunhos;
    const mapa = ultimo?.mapa ?? this.jogos.map(emBranco)[0];
    if (!mapa) throw new Error('Falta descrever um jogo em ferramentas/mapas/jogos/.');
    return [mapa, ultimo?.vaga];
  }

  private criarBarra(): HTMLElement {
    const { prancheta, jogos } = this;
    const seletor = criar('select', '', ...jogos.map(({ id, nome }) => new Option(nome, id)));
    seletor.addEventListener('change', () => {
      const jogo = jogos[seletor.selectedIndex];
      if (jogo) this.passarPara(jogo);
    });
    const atualizar = (): void => void (seletor.value = prancheta.mapa.jogo.id);
    prancheta.eventos.on('trocou', atualizar);
    atualizar();

    const tipos = [...jogos.map(({ extensao }) => extensao), TIPOS_DE_MAPA].join();
    const comecar = tecla('Jogar', () => this.jogar(), 'forte');
    comecar.prepend(icone('tocar'));
    return criar(
      'div',
      'barra acoes',
      criar('label', '', 'Jogo ', seletor),
      tecla('Novo', () => escolherNovo(prancheta)),
      tecla('Meus mapas', () => escolherRascunho(prancheta)),
      tecla('Importar', () => escolherArquivo(tipos, (arquivo) => void this.importar(arquivo))),
      tecla('Abrir link', () => pedirLink(prancheta, jogos)),
      tecla('Exportar', () => this.exportar(), 'a-direita'),
      tecla('Compartilhar', () => compartilhar(prancheta.mapa)),
      comecar,
    );
  }

  private ouvirPagina(): void {
    const { painel, prancheta } = this;
    addEventListener('hashchange', () => this.seguirEndereco());
    aoSoltarArquivos((arquivo) => {
      if (painel.hidden) return;
      for (const janela of document.querySelectorAll('dialog')) janela.close();
      void this.importar(arquivo);
    });
    addEventListener('keydown', (evento) => {
      if (painel.hidden || document.querySelector('dialog[open]')) return;
      if (!(evento.ctrlKey || evento.metaKey) || evento.altKey) return;
      const atalhos: Readonly<Record<string, () => void>> = {
        z: () => (evento.shiftKey ? prancheta.refazer() : prancheta.desfazer()),
        y: () => prancheta.refazer(),
        enter: () => this.jogar(),
      };
      const atalho = atalhos[evento.key.toLowerCase()];
      if (atalho) evento.preventDefault();
      atalho?.();
    });
  }

  /** Abre o último mapa de um jogo ou, se não há nenhum, um em branco. */
  private passarPara(jogo: JogoDeMapas): void {
    const { prancheta } = this;
    if (jogo === prancheta.mapa.jogo) return;
    const ultimo = prancheta.rascunhos.listar().rascunhos.find(({ mapa }) => mapa.jogo === jogo);
    prancheta.abrir(ultimo?.mapa ?? emBranco(jogo), ultimo?.vaga);
  }

  private jogar(): void {
    if (this.conferencia.atualizar().length === 0) {
      this.recado.calar();
      return jogar(this.prancheta.mapa);
    }
    this.recado.dizer('O jogo não abre um mapa com erros. Conserte os da lista, e tente de novo.');
    this.conferencia.focar();
  }

  private exportar(): void {
    const { arquivo, texto } = exportar(this.prancheta.mapa);
    baixar(arquivo, texto, 'application/octet-stream');
    if (this.conferencia.atualizar().length === 0) return this.recado.calar();
    this.recado.dizer(`${arquivo} foi exportado com erros: o jogo só o abre depois do conserto.`);
  }

  private async importar(arquivo: File): Promise<void> {
    const { prancheta } = this;
    try {
      const bytes = await lerBytes(arquivo, MAIOR_ARQUIVO.mapa);
      const { mapa, remendos } = importar(arquivo.name, bytes, [
        prancheta.mapa.jogo,
        ...this.jogos,
      ]);
      prancheta.receber(mapa);
      const lista = remendos.map((remendo) => descreverProblema(arquivo.name, remendo));
      const nota = lista.length > 0 ? ' Confira no desenho como ficou isto:' : '';
      const frase = `Abri ${arquivo.name} como um mapa de ${mapa.jogo.nome}.${nota}`;
      this.recado.dizer([frase, ...lista].join('\n'));
    } catch (erro) {
      recusar('Este arquivo não abre', erro);
    }
  }
}

function recusar(titulo: string, erro: unknown, aoFechar?: () => void): Dialogo {
  const dialogo = new Dialogo(titulo, 'de-mapas', aoFechar);
  const causa = comAtributos(criar('p', 'erro-do-dialogo', mensagemDe(erro)), { role: 'alert' });
  dialogo.mostrar(criar('p', '', 'O mapa que estava aberto continua como estava.'), causa);
  return dialogo;
}

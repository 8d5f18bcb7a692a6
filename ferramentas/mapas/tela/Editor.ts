import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { aoSoltarArquivos } from '../../../view/comum/dom/arquivos';
import { criar, preencher } from '../../../view/comum/dom/dom';
import { icone } from '../../../view/comum/dom/icones';
import type { Dialogo } from '../../bancada/editor/Dialogo';
import { tecla } from '../../bancada/editor/pecas';
import { Recado } from '../../bancada/editor/Recado';
import type { Armario } from '../../progresso/armario/Armario';
import { CatalogoDoEditor } from '../catalogo/CatalogoDoEditor';
import type { JogoDeMapas } from '../JogoDeMapas';
import { descreverJogos } from '../jogos';
import type { Laboratorio } from '../Laboratorio';
import { lerLink } from '../link';
import { primeiroMapa, type Mapa } from '../Mapa';
import { Pincel } from '../Pincel';
import { Prancheta } from '../Prancheta';
import { Rascunhos, type Vaga } from '../Rascunhos';
import { criarAjuda } from './ajuda';
import { Conferencia } from './Conferencia';
import { Despachante, recusar } from './Despachante';
import { criarEstojo } from './estojo';
import { criarFaixaDeSalas } from './faixaDeSalas';
import { criarFichaDaSala } from './fichaDaSala';
import { escolherNovo, escolherRascunho } from './galerias';
import { ouvirPonteiro, ouvirTeclado } from './gestos';
import { jogar } from './jogar';
import { mostrarLigacoes } from './ligacoes';
import { Ligador } from './Ligador';
import { compartilhar, convidar, pedirLink } from './links';
import { criarMedidas, criarTamanho } from './medidas';
import { criarPaleta } from './paleta';
import { Quadro } from './Quadro';

/** Junta as partes do editor, e atende a barra do alto, o endereço e os atalhos. */
export class Editor {
  private readonly catalogo = new CatalogoDoEditor();
  private readonly jogos = descreverJogos(this.catalogo);
  private readonly despachante: Despachante;
  private readonly prancheta: Prancheta;
  private readonly conferencia: Conferencia;
  private readonly recado: Recado;
  private convite: Dialogo | undefined;

  /**
   * @param painel - Onde ele aparece.
   * @param armario - Onde ficam os mapas de quem está usando a página.
   * @param laboratorio - De onde vêm as criações dessa pessoa.
   */
  constructor(
    private readonly painel: HTMLElement,
    armario: Armario,
    private readonly laboratorio: Laboratorio,
  ) {
    this.catalogo.receber(laboratorio.criacoes);
    const rascunhos = new Rascunhos(armario, this.jogos);
    const prancheta = (this.prancheta = new Prancheta(rascunhos, ...this.ultimoDe(rascunhos)));
    const pincel = new Pincel(prancheta);
    const quadro = new Quadro(pincel);
    this.conferencia = new Conferencia(prancheta, quadro);
    this.recado = new Recado(() => quadro.elemento.focus());
    this.despachante = new Despachante(prancheta, this.recado, this.jogos, laboratorio);
    ouvirPonteiro(quadro, pincel);
    ouvirTeclado(quadro, pincel);

    prancheta.eventos.on('trocou', () => this.recado.calar());
    armario.ouvir('pessoa', () => {
      this.catalogo.receber(laboratorio.criacoes);
      prancheta.recomecar(...this.ultimoDe(rascunhos));
    });
    armario.ouvir('arquivos', () => {
      this.buscarCriacoes();
      prancheta.atualizar();
    });
    // Quem volta da aba Entidades pode trazer uma criação nova.
    new MutationObserver(() => this.buscarCriacoes()).observe(painel, {
      attributeFilter: ['hidden'],
    });

    // O recado fica embaixo: em cima, ele empurraria o mapa no meio de um traço.
    preencher(painel, this.criarBarra(), this.criarMesa(pincel, quadro), this.recado.elemento);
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
      if (mapa)
        return void (this.convite = convidar(mapa, this.prancheta, this.laboratorio, limpar));
      if (jogo) this.passarPara(jogo);
      limpar();
    } catch (erro) {
      this.convite = recusar('Este link não abre', erro, limpar);
    }
  }

  /** O mapa em que a pessoa mexeu por último, ou um em branco. */
  private ultimoDe(rascunhos: Rascunhos): [Mapa, Vaga?] {
    const [ultimo] = rascunhos.listar().rascunhos;
    const mapa = ultimo?.mapa ?? this.jogos.slice(0, 1).map(primeiroMapa)[0];
    if (!mapa) throw new Error('Falta descrever um jogo em ferramentas/mapas/jogos/.');
    return [mapa, ultimo?.vaga];
  }

  private buscarCriacoes(): void {
    if (this.catalogo.receber(this.laboratorio.criacoes)) this.prancheta.reler();
  }

  private criarMesa(pincel: Pincel, quadro: Quadro): HTMLElement {
    const { prancheta, recado } = this;
    const meio = [
      criarFaixaDeSalas(prancheta, (fazer) => this.tentar(fazer)),
      criarEstojo(pincel, quadro),
      quadro.elemento,
      new Ligador(pincel, quadro).elemento,
      quadro.legenda,
    ];
    const tamanho = criarTamanho(prancheta, (texto) => recado.dizer(texto));
    const lado = [
      criarMedidas(prancheta, tamanho, () => this.despachante.converter()),
      criarFichaDaSala(prancheta, { tamanho, recado, jogar: (mapa) => this.jogar(mapa, false) }),
      this.conferencia.elemento,
      mostrarLigacoes(pincel, quadro),
      criarAjuda(),
    ];
    return criar(
      'div',
      'mesa',
      criarPaleta(pincel),
      criar('div', 'meio', ...meio),
      criar('div', 'lado', ...lado),
    );
  }

  private criarBarra(): HTMLElement {
    const { prancheta, jogos, despachante } = this;
    const seletor = criar('select', '', ...jogos.map(({ id, nome }) => new Option(nome, id)));
    seletor.addEventListener('change', () => {
      const jogo = jogos[seletor.selectedIndex];
      if (jogo) this.passarPara(jogo);
    });
    const texto = tecla('Texto', () => despachante.mostrarTexto());
    const link = tecla('Compartilhar', () => compartilhar(prancheta.mapa));
    const baixar = tecla('Baixar o jogo', () => this.semErros() && void despachante.baixarJogo());
    const atualizar = (): void => {
      const { jogo, aventura } = prancheta.mapa;
      seletor.value = jogo.id;
      [texto.hidden, link.hidden, baixar.hidden] = [!aventura, !!aventura, !jogo.catalogo];
    };
    prancheta.eventos.on('trocou', atualizar);
    atualizar();

    const comecar = tecla('Jogar', () => this.jogar(), 'forte');
    comecar.prepend(icone('tocar'));
    return criar(
      'div',
      'barra acoes',
      criar('label', '', 'Jogo ', seletor),
      tecla('Novo', () => escolherNovo(prancheta)),
      tecla('Meus mapas', () => escolherRascunho(prancheta)),
      tecla('Importar', () => despachante.escolher()),
      tecla('Abrir link', () => pedirLink(prancheta, jogos, this.laboratorio)),
      texto,
      tecla('Exportar', () => despachante.exportar(), 'a-direita'),
      link,
      baixar,
      comecar,
    );
  }

  private ouvirPagina(): void {
    const { painel, prancheta } = this;
    addEventListener('hashchange', () => this.seguirEndereco());
    aoSoltarArquivos((arquivo) => {
      if (painel.hidden) return;
      for (const janela of document.querySelectorAll('dialog')) janela.close();
      void this.despachante.importar(arquivo);
    });
    addEventListener('paste', ({ target, clipboardData }) => {
      if (painel.hidden || document.querySelector('dialog[open]')) return;
      if (target instanceof Element && target.matches('textarea, input:not([type=radio])')) return;
      this.despachante.colar(clipboardData?.getData('text/plain') ?? '');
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
    prancheta.abrir(ultimo?.mapa ?? primeiroMapa(jogo), ultimo?.vaga);
  }

  /** Quem escreve uma aventura quer ver também a história dela. */
  private jogar(mapa = this.prancheta.mapa, explicar = mapa.aventura !== undefined): void {
    if (this.semErros()) jogar(mapa, this.laboratorio, explicar);
  }

  private semErros(): boolean {
    this.recado.calar();
    if (this.conferencia.atualizar().length === 0) return true;
    this.recado.dizer('O jogo não abre um mapa com erros. Conserte os da lista, e tente de novo.');
    this.conferencia.focar();
    return false;
  }

  private tentar(fazer: () => void): void {
    try {
      fazer();
    } catch (erro) {
      if (!(erro instanceof ErroDeOpcao)) throw erro;
      this.recado.dizer(erro.message);
    }
  }
}

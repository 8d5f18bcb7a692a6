import { criar, preencher } from '../../view/comum/dom/dom';
import { listar } from '../../view/comum/texto/frases';
import { Bancada } from '../bancada/editor/Bancada';
import { Dialogo } from '../bancada/editor/Dialogo';
import { tecla } from '../bancada/editor/pecas';
import { Recado } from '../bancada/editor/Recado';
import type { Motor } from '../bancada/motor/Motor';
import type { Projeto } from '../bancada/projeto/Projeto';
import type { Armario } from '../progresso/armario/Armario';
import { AjustesDaArena } from './arena/AjustesDaArena';
import { Inspetor } from './arena/Inspetor';
import { motorDoLaboratorio, projetoDaArena } from './arena/motorDoLaboratorio';
import { bercario } from './bercario';
import { Escolha } from './campos';
import { spriteDe, temDesenho, type Criacao } from './Criacao';
import { Pintor } from './desenho/Pintor';
import { Despachante } from './Despachante';
import { Estante } from './Estante';
import { mostrarFaixaDoCodigo } from './faixaDoCodigo';
import type { Kit } from './Kit';
import { Provador } from './Provador';
import { ehTeste } from './trabalho/testes';
import type { Trabalho } from './trabalho/Trabalho';

const VISTAS = ['Código', 'Desenho', 'Teste'] as const;
const CONVITE =
  'Escolha um tipo e dê um nome. Você ganha uma classe que já funciona, um teste que já passa, um desenho para colorir e uma arena para lutar.';

/** A aba das entidades: as criações no alto, o código, o desenho e o teste de um lado, a luta do outro. */
export class Laboratorio {
  /** A aba inteira. */
  readonly elemento = criar('div', 'laboratorio aberto');
  private readonly nova = tecla('Nova criação', () => this.pedirNova(), 'forte');
  private readonly recado = new Recado(() =>
    this.elemento.querySelector<HTMLElement>('.forte:not([hidden])')?.focus(),
  );
  private readonly estante = new Estante((criacao) => {
    this.escolher(criacao);
    this.bancada.reler();
  });
  private readonly vistas = new Escolha('O que editar', 'vistas', VISTAS, (nome) =>
    criar('span', '', nome),
  );
  private readonly apagar = tecla('', () => this.apagarAtual(), 'discreta');
  private readonly entrada = criar('div', 'entrada');
  private readonly mesas = criar('div', 'mesas');
  private readonly bancada: Bancada;
  private readonly pintor: Pintor;
  private readonly provador: Provador;
  private readonly ajustes: AjustesDaArena;
  private readonly despachante: Despachante;
  private atual: Criacao | undefined;

  /** Monta os painéis. Ponha o elemento na página, e chame {@link abrir}. */
  constructor(
    private readonly trabalho: Trabalho,
    private readonly kit: Kit,
    oficina: Motor,
  ) {
    const comArena = (projeto: Projeto): Projeto =>
      projetoDaArena(projeto, kit.quadro, this.ajustes.pedido(this.atual));
    const motor = motorDoLaboratorio(oficina, comArena, () => trabalho.meus);
    this.bancada = new Bancada(trabalho, motor, {
      destaques: {
        titulo: 'Os seus arquivos',
        get arquivos() {
          return [...trabalho.meus.keys()].sort().reverse();
        },
      },
      atalhos: [
        { nome: 'Testar', tecla: 'Mod-Enter', fazer: () => (void this.provador.testar(), true) },
      ],
      // Cada tecla já foi guardada.
      antesDeRodar: async () => {},
      // O navegador não desenha em um quadro escondido. E mexer no teste não muda a luta.
      rodaSozinho: () => this.mesas.offsetParent !== null && !this.escrevendoOTeste,
    });
    const reler = (): void => this.bancada.reler();
    this.pintor = new Pintor(trabalho, reler);
    this.provador = new Provador(trabalho, motor, this.bancada);
    this.ajustes = new AjustesDaArena(trabalho, reler);
    this.despachante = new Despachante(trabalho, motor, this.recado, {
      aoTrazer: (novos) => this.mostrar(novos),
      jogoFalhou: () => this.bancada.jogo.elemento.dataset.estado === 'falhou',
    });
    this.montar();
  }

  /** Mostra a criação em que a pessoa mexeu por último, e a põe para lutar. */
  abrir(): void {
    this.despachante.religar();
    this.escolher(this.donaDe([...this.trabalho.meus.keys()].reverse()));
    if (this.atual) this.bancada.ligar();
  }

  /** Mostra o que chega de outra aba, de um arquivo de progresso, ou com outra pessoa. */
  acompanhar(armario: Armario): void {
    armario.ouvir('pessoa', () => this.recado.calar());
    armario.ouvir('arquivos', () => {
      // O que vem de outra aba pode ser um import que ela ainda está digitando.
      if (document.hasFocus()) this.despachante.religar();
      this.mostrar();
    });
  }

  private get escrevendoOTeste(): boolean {
    return this.vistas.valor === 'Teste' && this.bancada.codigo.editor.vista.hasFocus;
  }

  private montar(): void {
    const { bancada, despachante, trabalho, vistas } = this;
    const { codigo, jogo } = bancada;
    jogo.barra.append(...this.ajustes.elementos);
    this.mesas.append(
      criar(
        'div',
        'coluna',
        criar('div', 'barra', vistas.elemento, this.apagar),
        codigo.elemento,
        this.pintor.elemento,
        this.provador.elemento,
      ),
      criar('div', 'coluna', jogo.elemento, new Inspetor(jogo.elemento).elemento),
    );
    const alto = [this.nova, this.estante.elemento, ...despachante.entradas, ...despachante.saidas];
    this.elemento.append(
      criar('div', 'barra alto', ...alto),
      this.recado.elemento,
      this.entrada,
      this.mesas,
    );

    vistas.elemento.addEventListener('change', () => this.escolher(this.atual));
    // Um clique na linha de um erro tem de achar o editor à vista.
    jogo.elemento.addEventListener(
      'click',
      ({ target }) => {
        if (!(target instanceof Element && target.matches('.lugar'))) return;
        vistas.valor = 'Código';
        this.desenhar();
      },
      { capture: true },
    );
    bancada.eventos.on('mudou', () => this.desenhar());
    bancada.eventos.on('abriu', (pedido) => {
      mostrarFaixaDoCodigo(codigo, trabalho);
      const { arquivo = '' } = codigo.editor;
      if (vistas.valor !== 'Desenho') vistas.valor = ehTeste(arquivo) ? 'Teste' : 'Código';
      const dona = this.donaDe([arquivo]);
      if (!pedido || !dona || dona.arquivo === this.atual?.arquivo) return;
      this.atual = dona;
      bancada.reler();
    });
  }

  /** A criação a que pertence o primeiro destes arquivos que é de alguma. */
  private donaDe(arquivos: readonly string[]): Criacao | undefined {
    const { criacoes } = this.trabalho;
    return arquivos.flatMap((um) =>
      criacoes.filter((uma) =>
        [uma.arquivo, spriteDe(uma.id), this.trabalho.testeDe(uma)].includes(um),
      ),
    )[0];
  }

  private escolher(criacao: Criacao | undefined): void {
    this.atual = criacao;
    this.desenhar();
    const teste = this.atual && this.vistas.valor === 'Teste' && this.trabalho.testeDe(this.atual);
    if (this.atual) this.bancada.codigo.reler(teste || this.atual.arquivo);
    this.estante.rolarAteAEscolhida();
  }

  /** O trabalho mudou por fora do editor. Se chegaram arquivos, a vez é da criação deles. */
  private mostrar(novos?: Projeto): void {
    const dona = this.donaDe([...(novos?.keys() ?? [])]);
    const sumiu = !this.trabalho.meus.has(this.atual?.arquivo ?? '');
    if (dona || sumiu) this.escolher(dona);
    if (this.atual) this.bancada.reler();
  }

  private receberNova(arquivos: Projeto): void {
    const [classe = ''] = arquivos.keys();
    // Uma receita que já foi aberta continua como a pessoa a deixou.
    if (!this.trabalho.arquivos.has(classe)) this.trabalho.acrescentar(arquivos, 'Antes de criar');
    this.recado.calar();
    this.vistas.valor = 'Código';
    this.mostrar(arquivos);
    this.bancada.codigo.irPara({ arquivo: classe });
  }

  private pedirNova(): void {
    const dialogo = new Dialogo('Nova criação', 'laboratorio de-nascer');
    const miolo = bercario(this.trabalho, this.kit.receitas, (arquivos) => {
      dialogo.fechar();
      this.receberNova(arquivos);
    });
    dialogo.mostrar(miolo);
    miolo.querySelector('input')?.focus();
  }

  private apagarAtual(): void {
    const { atual } = this;
    if (!atual) return;
    const nomes = this.nomesNoArquivo(atual);
    this.trabalho.apagar(atual);
    this.mostrar();
    this.despachante.oferecerVolta(`Pus na lixeira: ${nomes}.`);
    this.recado.elemento.querySelector('button')?.focus();
  }

  /** As classes de um mesmo arquivo só se apagam juntas. */
  private nomesNoArquivo({ arquivo }: Criacao): string {
    const juntas = this.trabalho.criacoes.filter((criacao) => criacao.arquivo === arquivo);
    return listar(juntas.map(({ nome }) => nome));
  }

  private desenhar(): void {
    const { criacoes } = this.trabalho;
    const doArquivo = criacoes.filter(({ arquivo }) => arquivo === this.atual?.arquivo);
    const atual = (this.atual = doArquivo[this.atual?.ordem ?? 0] ?? doArquivo[0] ?? criacoes[0]);
    for (const parte of [this.mesas, this.nova, ...this.despachante.saidas]) parte.hidden = !atual;
    this.entrada.hidden = !!atual;
    this.estante.mostrar(criacoes, atual, this.trabalho.arquivos);
    if (!atual) return this.convidar();

    preencher(this.entrada);
    this.apagar.textContent = `Apagar ${this.nomesNoArquivo(atual)}`;
    this.ajustes.mostrar(atual);
    this.provador.mostrar(atual);
    this.vistas.oferecer('Desenho', temDesenho(atual));
    if (this.vistas.valor === 'Desenho' && !temDesenho(atual)) this.vistas.valor = 'Código';
    const pintando = this.vistas.valor === 'Desenho';
    this.bancada.codigo.elemento.hidden = this.provador.elemento.hidden = pintando;
    this.pintor.elemento.hidden = !pintando;
    if (pintando) this.pintor.abrir(atual.id);
  }

  private convidar(): void {
    this.bancada.jogo.parar();
    const formulario = bercario(this.trabalho, this.kit.receitas, (novos) =>
      this.receberNova(novos),
    );
    preencher(
      this.entrada,
      criar('h2', '', 'O que vai morar na caverna?'),
      criar('p', '', CONVITE),
      formulario,
    );
  }
}

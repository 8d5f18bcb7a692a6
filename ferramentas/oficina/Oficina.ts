import * as v from 'valibot';
import { botao, comAtributos, criar, regiao } from '../../view/comum/dom/dom';
import { icone } from '../../view/comum/dom/icones';
import { trechoDoJogo } from '../capitulos/Capitulo';
import { Bancada } from '../bancada/editor/Bancada';
import { Pausa } from '../bancada/editor/Pausa';
import { mensagemDe, tecla, teclaDeSinal } from '../bancada/editor/pecas';
import type { Motor } from '../bancada/motor/Motor';
import { mostrarPessoa } from '../pessoas/mostrarPessoa';
import type { Armario } from '../progresso/armario/Armario';
import type { Trabalho } from './trabalho/Trabalho';
import { abrirRecomeco } from './abrirRecomeco';
import { arquivosDoCapitulo } from './arquivosDoCapitulo';
import { Arranjo } from './Arranjo';
import type { Assunto } from './assuntos';
import { Bagagem } from './Bagagem';
import { Conferencia } from './Conferencia';
import type { Ensaios } from './Ensaios';
import { Guia } from './Guia';
import { Lembrete } from './Lembrete';
import { ligarComandos } from './ligarComandos';
import { Recepcao } from './Recepcao';
import { verSolucao } from './verSolucao';

const Visita = v.object({ posicao: v.number(), arquivo: v.string(), recebida: v.boolean() });

/** A página de um capítulo: junta a lição, a bancada, a verificação e o progresso. */
export class Oficina {
  private readonly arranjo = new Arranjo(() => this.aoRearranjar());
  private readonly bancada: Bancada;
  private readonly bagagem: Bagagem;
  private readonly conferencia: Conferencia;
  private readonly guia: Guia;
  /** Onde a pessoa estava, para recarregar a página sem perder o lugar. */
  private readonly visita: Lembrete<v.InferOutput<typeof Visita>>;
  private ligada = false;

  /** Monta a oficina em volta do texto, que já está na página. */
  constructor(
    private readonly texto: HTMLElement,
    private readonly armario: Armario,
    private readonly trabalho: Trabalho,
    private readonly ensaios: Ensaios,
    motor: Motor,
  ) {
    const { capitulo } = trabalho;
    const hash = trechoDoJogo(capitulo);
    const inicio = { posicao: 0, arquivo: '', recebida: false };
    this.visita = new Lembrete('sessionStorage', `wumboss:visita:${capitulo.nome}`, Visita, inicio);
    this.bancada = new Bancada(trabalho, motor, {
      hash,
      destaques: { titulo: 'Deste capítulo', arquivos: arquivosDoCapitulo(capitulo) },
      atalhos: [
        {
          nome: 'Conferir o capítulo',
          tecla: 'Mod-Enter',
          fazer: () => (this.conferir('capitulo'), true),
        },
        { nome: 'Voltar para a lição', tecla: 'F2', fazer: () => (this.voltarALicao(), true) },
      ],
      rodaSozinho: () => this.arranjo.gostos.valor.rodaSozinho,
      antesDeRodar: () => {
        trabalho.trazerProntosEsquecidos();
        return armario.proteger();
      },
    });
    this.bagagem = new Bagagem(trabalho, motor, { hash });
    const proximo = texto.querySelector<HTMLAnchorElement>('[rel=next]');
    this.conferencia = new Conferencia(armario, trabalho, motor, this.bancada, proximo);
    this.guia = new Guia(texto, trabalho, this.bancada);

    this.montarTopo();
    this.montarPaineis();
    this.ligarLicao();
    this.ouvir();
    this.bancada.codigo.reler(this.visita.valor.arquivo);
    // Um link para uma seção vale na chegada; ao recarregar, vale onde a leitura parou.
    const { recebida, posicao } = this.visita.valor;
    if (recebida && !chegouPorAncora()) this.guia.licao.posicao = posicao;
    this.guia.licao.recolocar();
    this.visita.mudar({ recebida: true });
    this.receber();
    this.ligarSeAVista();
  }

  private montarTopo(): void {
    const { armario, trabalho, bagagem } = this;
    const { codigo } = this.bancada;
    this.arranjo.controles.append(
      tecla('Recomeçar', () => abrirRecomeco(trabalho, this.ensaios, codigo)),
      mostrarPessoa(armario, bagagem.paraLevar),
    );
    document.querySelector('.topo nav')?.before(this.arranjo.controles);
    const aoEditor = (): void => codigo.irPara({ arquivo: codigo.editor.arquivo ?? '' });
    document.querySelector('.pular')?.after(botao('pular tecla', aoEditor, 'Pular para o editor'));
  }

  private montarPaineis(): void {
    const { arranjo, conferencia } = this;
    const { codigo, jogo } = this.bancada;
    const sozinho = comAtributos(criar('input'), { type: 'checkbox' });
    sozinho.checked = arranjo.gostos.valor.rodaSozinho;
    sozinho.addEventListener('change', () => {
      arranjo.gostos.mudar({ rodaSozinho: sozinho.checked });
      this.bancada.ligar();
    });
    const ampliar = (): void => arranjo.mostrar(arranjo.vista === 'jogo' ? 'tudo' : 'jogo');
    jogo.barra.append(
      comAtributos(criar('label', 'nota', sozinho, 'Automático'), {
        title: 'Rodar a cada pausa na digitação',
      }),
      teclaDeSinal(icone('tela'), 'Ampliar ou reduzir o jogo', ampliar),
    );
    conferencia.botoes.append(
      tecla('Ver solução', () => verSolucao(this.trabalho, this.ensaios, codigo)),
    );
    regiao('bancada').replaceChildren(
      criar('h1', 'so-para-leitores', document.title),
      arranjo.divisoria('licao'),
      codigo.elemento,
      arranjo.divisoria('jogo'),
      criar('div', 'coluna-do-jogo', jogo.elemento, conferencia.elemento),
    );
  }

  private ligarLicao(): void {
    const { trabalho, bagagem } = this;
    ligarComandos(this.texto, {
      conferir: (bateria) => this.conferir(bateria),
      baixarJogo: () => void bagagem.baixarJogo().catch((erro) => this.dizer(mensagemDe(erro))),
      trazerProntos: (passo) => {
        trabalho.trazerProntos(passo);
        this.dizer(`Os arquivos prontos do passo ${passo} estão no seu projeto.`);
      },
    });
    const baixar = (): void => bagagem.baixarProjeto('inicial');
    for (const lugar of this.texto.querySelectorAll('[data-zip]')) {
      lugar.replaceChildren(botao('botao', baixar, 'Baixar o projeto inicial'));
    }
  }

  private ouvir(): void {
    const { bancada, visita } = this;
    this.armario.ouvir('arquivos', () => bancada.reler());
    bancada.eventos.on('abriu', (chamado) => {
      if (chamado) this.arranjo.mostrarCodigo();
      visita.mudar({ arquivo: bancada.codigo.editor.arquivo });
    });
    addEventListener('pagehide', () => visita.mudar({ posicao: this.guia.licao.posicao }));
  }

  private receber(): void {
    const soLendo = (): boolean => this.armario.pessoa === undefined;
    const recepcao = new Recepcao(this.trabalho, this.ensaios, this.bancada, soLendo);
    void recepcao.receber();
    this.armario.ouvir('pessoa', () => void recepcao.receberOutra());
    // O capítulo anterior pode mudar em outra aba. Só vale olhar quando esta estiver à vista.
    const rever = new Pausa(() => {
      if (!document.hidden) void this.armario.guardar().then(() => recepcao.receberDeNovo());
    });
    document.addEventListener('visibilitychange', () => rever.esperar(0));
    this.armario.ouvir('arquivos', () => this.trabalho.comecou || rever.esperar(1500));
  }

  private conferir(assunto: Assunto): void {
    this.arranjo.mostrarCodigo();
    void this.conferencia.conferir(assunto);
  }

  private voltarALicao(): void {
    if (this.arranjo.vista !== 'tudo') this.arranjo.mostrar('tudo');
    this.texto.focus();
  }

  private dizer(recado: string): void {
    if (this.arranjo.vista !== 'tudo') this.arranjo.mostrarCodigo();
    this.bancada.codigo.recado.dizer(recado);
  }

  private aoRearranjar(): void {
    this.guia.licao.recolocar();
    this.bancada.codigo.editor.vista.requestMeasure();
    this.ligarSeAVista();
  }

  /** Quem só lê não paga pelo compilador. */
  private ligarSeAVista(): void {
    if (this.ligada || this.arranjo.vista === 'licao') return;
    this.ligada = true;
    this.bancada.ligar();
  }
}

function chegouPorAncora(): boolean {
  const [chegada] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return location.hash !== '' && chegada?.type === 'navigate';
}

import type { Ajustes } from '../../controller/fliperama/Ajustes';
import type { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';
import type { Acao } from '../../view/comum/cartoes/Cartao';
import type { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { cartaoDasRegras } from '../../view/comum/fliperama/cartaoDasRegras';
import { cartaoDeAbertura } from '../../view/comum/fliperama/cartaoDeAbertura';
import { cartaoDoDesfecho } from '../../view/comum/fliperama/cartaoDoDesfecho';
import type { QuadroDoPlacar } from '../../view/comum/fliperama/Placar';
import { seletor } from '../../view/comum/fliperama/seletor';
import { criar } from '../../view/comum/dom/dom';
import { teclaDeFabrica } from '../../view/comum/dom/teclas';
import { Som } from '../../view/comum/som/Som';
import { acoesDe, botaoDasTeclas } from '../navegador/trocarTeclas';
import { escolherArquivo } from '../../view/comum/dom/arquivos';
import { TIPOS_DE_MAPA } from '../../controller/arquivos/lerBytes';
import { abrirMapa } from './abrirMapa';
import { arteDe } from './gabinetes';
import type { Maquina } from './Maquina';
import { OUTROS_JOGOS } from './mostrarEstante';

const discreta = (rotulo: string, fazer: () => void): Acao => ({ rotulo, fazer, discreta: true });

/** Decide o que vai em cada cartão de um jogo em tempo real, e o que cada botão faz. */
export class MenusDaMaquina {
  /** O que o cartão do fim diz sobre o recorde. */
  nota: string | undefined;
  private readonly cartoes: Cartoes;

  /** @param maquina - O jogo que está na tela. */
  constructor(private readonly maquina: Maquina) {
    this.cartoes = maquina.pagina.cartoes;
  }

  /** O título, com as opções, as regras e os controles. */
  abrirTitulo(): void {
    const { maquina } = this;
    const { gabinete, progresso } = maquina;
    this.cartoes.abrir(() => {
      const { escolhas } = maquina.ajustes;
      const seletores = gabinete.cartucho.opcoes
        .filter(({ oculta }) => !oculta)
        .map((opcao) =>
          seletor(opcao.nome, progresso.liberados(opcao), escolhas[opcao.id], (valor) => {
            maquina.exibir({ [opcao.id]: valor });
            this.cartoes.atualizar();
          }),
        );
      return cartaoDeAbertura(gabinete, arteDe(gabinete), {
        nome: gabinete.cartucho.nome,
        botoes: gabinete.botoes(escolhas),
        jogar: { rotulo: 'Jogar', detalhe: this.recorde(), fazer: () => this.preparar() },
        seletores,
        outras: [this.abrirArquivo(), this.teclas(), ...this.somETela(), OUTROS_JOGOS],
      });
    });
  }

  /** As regras e os controles, com um botão que fecha o cartão. */
  abrirRegras(rotulo: string): void {
    const { gabinete, ajustes } = this.maquina;
    const [nome, botoes] = [gabinete.cartucho.nome, gabinete.botoes(ajustes.escolhas)];
    const acao = { ...this.cartoes.voltar, rotulo };
    this.cartoes.abrir(() => cartaoDasRegras(gabinete, arteDe(gabinete), nome, botoes, acao));
  }

  /** A pausa ou, se a partida acabou, a vitória ou a derrota. */
  abrirPausa(jogo: JogoEmTempoReal): void {
    const { maquina, cartoes } = this;
    const { gabinete, ajustes } = maquina;
    const titulo = { rotulo: 'Tela de título', fazer: () => maquina.sair() };
    // Quem passou a jogar com o R não pode perder a partida por apertá-lo mais uma vez.
    const tecla = teclaDeFabrica('KeyR') === 'KeyR' ? 'R' : undefined;
    if (jogo.situacao === 'jogando') {
      return cartoes.abrir(() => ({
        id: 'pausa',
        titulo: 'Pausa',
        corpo: [criar('p', 'nota', this.recorde() ?? gabinete.lema)],
        acoes: [
          { ...cartoes.voltar, rotulo: 'Continuar' },
          { rotulo: 'Recomeçar', tecla, fazer: () => maquina.recomecar() },
          titulo,
          discreta('Como jogar', () => this.abrirRegras('Voltar')),
          this.teclas(),
          this.abrirArquivo(),
          OUTROS_JOGOS,
        ],
      }));
    }
    const escolhas = jogo.situacao === 'vitoria' && maquina.progresso.faseSeguinte(ajustes);
    const acoes = [
      ...(escolhas ? [{ rotulo: 'Próxima fase', fazer: () => maquina.jogar({ escolhas }) }] : []),
      { rotulo: 'Jogar de novo', tecla, fazer: () => maquina.jogar() },
      { ...titulo, discreta: true },
      OUTROS_JOGOS,
    ];
    cartoes.abrir(() => cartaoDoDesfecho(gabinete, arteDe(gabinete), jogo, this.nota, acoes));
  }

  /** O que o placar de uma mesa mostra: o nome do jogo, os números dele e o recorde. */
  quadroDoPlacar(ajustes: Ajustes, jogo: () => JogoEmTempoReal): QuadroDoPlacar {
    const { gabinete, progresso } = this.maquina;
    const valor = progresso.recorde(ajustes);
    const recorde = valor === undefined ? [] : [{ nome: 'Recorde', valor }];
    return {
      nome: gabinete.cartucho.nome,
      marcadores: () => [...gabinete.placar(jogo(), arteDe(gabinete)), ...recorde],
    };
  }

  private recorde(): string | undefined {
    return this.maquina.progresso.descreverRecorde(this.maquina.ajustes);
  }

  private preparar(): void {
    const { maquina, cartoes } = this;
    const { gabinete } = maquina;
    const { escolhas } = maquina.ajustes;
    const cartao = gabinete.preparar?.({
      arte: arteDe(gabinete),
      escolhas,
      voltar: cartoes.voltar,
      comecar: (novas) => maquina.jogar({ escolhas: { ...escolhas, ...novas } }),
    });
    if (cartao) cartoes.abrir(() => cartao);
    else maquina.jogar();
  }

  private abrirArquivo(): Acao {
    const { gabinete } = this.maquina;
    const { nome, extensoes } = gabinete.cartucho.formato;
    return discreta(`Abrir ${nome}…`, () =>
      escolherArquivo([...extensoes, TIPOS_DE_MAPA].join(), (arquivo) => {
        void abrirMapa(arquivo, gabinete, this.cartoes, () => this.maquina);
      }),
    );
  }

  private teclas(): Acao {
    const { gabinete, pagina, ajustes } = this.maquina;
    const botoes = gabinete.botoes(ajustes.escolhas);
    const emDupla = botoes.some(({ jogador }) => jogador === 2);
    return botaoDasTeclas(pagina, () => [
      ...botoes.map(({ comando, jogador = 1, teclas }) => ({
        nome: emDupla ? `jogador ${jogador}: ${comando}` : comando,
        teclas,
      })),
      { nome: 'pausa', teclas: ['KeyP'] },
      ...acoesDe(...pagina.comuns),
    ]);
  }

  private somETela(): Acao[] {
    const { maquina } = this;
    const enviar = (comando: string) => (): void => {
      maquina.mesa?.enviar(comando);
      this.cartoes.atualizar();
    };
    const som = discreta(maquina.pagina.raiz.get(Som).mudo ? 'Sem som' : 'Com som', enviar('som'));
    return document.fullscreenEnabled ? [som, discreta('Tela cheia', enviar('tela'))] : [som];
  }
}

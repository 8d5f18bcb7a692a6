import { vec, type Vector } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { ErvasEPeste } from '../../../model/ervas/ErvasEPeste';
import type { Peca } from '../../../model/ervas/Peca';
import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO } from '../../comum/arte/Arte';
import { CORES } from '../../comum/arte/cores';
import { CenaEmTempoReal } from '../../comum/fliperama/CenaEmTempoReal';
import { Estudio } from '../../comum/fliperama/Estudio';
import type { Area } from '../../comum/fliperama/Fundo';
import type { Pincel } from '../../comum/motor/Pincel';
import { faiscas, numero, onda, trofeu } from '../../comum/motor/efeitos';
import { centroDe } from '../../wumboss/cena/medidas';
import { Deslizes } from './Deslizes';
import { casasDe, pintarJardim, type Solo } from './pintarJardim';
import { apontar, avisarPasso } from './sinais';
import { COLHEITAS, SONS } from '../som/sons';

const MEIO_PASSO = { norte: vec(0, -8), sul: vec(0, 8), leste: vec(8, 0), oeste: vec(-8, 0) };
const POSE_DO_FIM = { vitoria: 'festa', derrota: 'tonta' };
/** Por quantos milissegundos, depois de um passo, as pernas continuam se mexendo. */
const PASSADA = 200;

/** O jardim na tela. A câmera segue a curandeira, e só o que está à vista é desenhado. */
@injectable()
export class CenaDoJardim extends CenaEmTempoReal<ErvasEPeste> {
  // Ampliar uma vez e meia só sai nítido em telas densas, como as de celular.
  protected override readonly menorAmpliacao = devicePixelRatio < 2 ? 2 : 1.5;
  private readonly deslizes = new Deslizes();
  private ultimoPasso = -PASSADA;
  private alvo = this.jogo.proximoAlvo;

  /** @param estudio - A partida, os sprites, o motor e o som. */
  constructor(@inject(Estudio) estudio: Estudio<ErvasEPeste>) {
    super(estudio);
    this.observarCurandeira();
    this.observarJardim();
  }

  protected get mundo(): Tamanho {
    const { largura, altura } = this.jogo.jardim;
    return { largura: largura * LADO, altura: altura * LADO };
  }

  protected override get foco(): Vector {
    return this.deslizes.onde(this.jogo.curandeira, this.tempo);
  }

  protected pintarFundo(tela: CanvasRenderingContext2D, area: Area): void {
    const { jardim, alcanca } = this.jogo;
    pintarJardim(tela, this.arte, area, (casa): Solo => {
      if (!jardim.mapa[casa.y]?.[casa.x]) return 'fora';
      if (jardim.temParede(casa)) return 'parede';
      return alcanca(casa) ? 'chao' : 'mato';
    });
  }

  protected desenhar(pincel: Pincel): void {
    const { jogo, janela, alvo } = this;
    const { curandeira, situacao } = jogo;
    // Uma casa de folga em cada lado, para quem está acabando de entrar ou de sair da janela.
    const pecas = [
      ...casasDe({
        x: janela.x - LADO,
        y: janela.y,
        largura: janela.largura + 2 * LADO,
        altura: janela.altura,
      }),
    ].flatMap((casa) => jogo.jardim.pecasEm(casa));

    for (const peca of situacao === 'jogando' ? pecas : []) {
      const destino = peca.proximaCasa?.(jogo);
      if (destino) avisarPasso(pincel, peca.posicao, destino, this.fracao);
    }
    for (const peca of pecas) if (peca !== curandeira) this.desenharPeca(pincel, peca, peca.pose);

    const andando = this.tempo < this.ultimoPasso + PASSADA ? 'andando' : curandeira.pose;
    this.desenharPeca(pincel, curandeira, situacao === 'jogando' ? andando : POSE_DO_FIM[situacao]);
    if (alvo) apontar(pincel, this.arte.quadrosDe(alvo.ficha, alvo.pose)[0], alvo.posicao, janela);
  }

  private desenharPeca(pincel: Pincel, peca: Peca, pose: string): void {
    const centro = this.deslizes.onde(peca, this.tempo);
    const quadros = this.arte.quadrosDe(peca.ficha, pose);
    const imagem = this.quadro(quadros, pose === 'andando' ? 90 : 360, peca.id);
    pincel.retangulo(centro.x - 5, centro.y + 5, 10, 3, CORES.contorno, 0.2);
    pincel.carimbar(imagem, centro, { espelhado: peca.rumo === 'oeste' });
  }

  private observarCurandeira(): void {
    const { partida, jogo } = this;
    const aqui = (): Vector => centroDe(jogo.curandeira.posicao);
    partida.observar('comecou', () => this.animar(onda(aqui(), 14, CORES.branco)));
    partida.observar('andou', () => {
      this.ultimoPasso = this.tempo;
      this.alvo = jogo.proximoAlvo;
      this.tocar(SONS.passo);
    });
    partida.observar('esbarrou', ({ direcao }) => {
      this.animar(faiscas(aqui().add(MEIO_PASSO[direcao]), CORES.verde, 7, 5));
      this.tocar(SONS.folhas);
    });
    partida.observar('bateuNoPortao', ({ faltam }) => {
      const restam = this.alvo && this.arte.quadrosDe(this.alvo.ficha)[0];
      this.animar(
        trofeu(restam, aqui().add(vec(-6, 0))),
        numero(`${faltam}!`, CORES.ouro, aqui().add(vec(8, 0))),
      );
      this.tocar(SONS.trancado);
    });
    partida.observar('terminou', ({ situacao }) => {
      const cor = situacao === 'vitoria' ? CORES.ouro : CORES.lilas;
      this.animar(faiscas(aqui(), cor, 30, 22), onda(aqui(), 26, cor));
      if (situacao === 'vitoria') return;
      this.tremer(3);
      this.tocar(SONS.tosse);
    });
  }

  private observarJardim(): void {
    const { partida, jogo } = this;
    const destacar = (casa: Posicao, cor: string): void =>
      this.animar(onda(centroDe(casa), 18, cor), numero('!', cor, centroDe(casa)));

    partida.observar('colheu', ({ erva, faltam }) => {
      const centro = centroDe(erva.posicao);
      this.animar(trofeu(this.arte.quadrosDe(erva.ficha)[0], centro));
      this.animar(faiscas(centro, CORES.limao, 14));
      const cheio = 1 - faltam / jogo.totalDeErvas;
      this.tocar(COLHEITAS[Math.round(cheio * (COLHEITAS.length - 1))] ?? []);
    });
    partida.observar('soltou', ({ nuvem }) => {
      destacar(nuvem.posicao, CORES.branco);
      this.tocar(SONS.soltou);
    });
    partida.observar('abriu', ({ saida }) => {
      destacar(saida.posicao, CORES.ouro);
      this.tocar(SONS.abriu);
    });

    const temPeste = jogo.jardim.pecasCom('perigo').length > 0;
    let turno = jogo.turno;
    partida.observar('mudou', () => {
      if (temPeste && jogo.turno > turno) this.tocar(SONS.tique);
      turno = jogo.turno;
    });
  }
}

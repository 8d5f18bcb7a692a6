import type { Ensaio } from '../../controller/pagina/ensaiar';
import { criarMotor } from '../bancada/motor/criarMotor';
import { resumirFalha } from '../bancada/motor/execucao/falhas';
import type { Falha, Motor, OuvintesDaPrevia } from '../bancada/motor/Motor';
import { mudar, type Projeto } from '../bancada/projeto/Projeto';
import { carregarScript } from '../bancada/projeto/textoEmScript';
import { localizarFalha } from '../laboratorio/arena/localizarFalha';
import { KIT, type Kit } from '../laboratorio/Kit';
import { Deposito } from '../laboratorio/trabalho/Deposito';
import type { Criacoes } from '../mapas/catalogo/CatalogoDoEditor';
import type { Laboratorio } from '../mapas/Laboratorio';
import type { Escrivaninha } from '../progresso/caderno/Escrivaninha';
import { descreverCriacoes } from './descreverCriacoes';
import { projetoDaAventura, projetoDoEnsaio } from './projetos';

/** Neste endereço, o jogo não salva a partida. */
const DE_ENSAIO = { hash: '#ensaio' };

/** Leva ao editor de mapas o que foi feito no laboratório. O compilador só chega quando é preciso. */
export class LaboratorioDosMapas implements Laboratorio {
  private readonly deposito: Deposito;
  private lidas: { readonly de: Projeto; readonly criacoes: Criacoes } | undefined;
  private oficina: Motor | undefined;
  private kit: Kit | undefined;

  /** @param mesa - Quem guarda o trabalho da pessoa. */
  constructor(mesa: Escrivaninha) {
    this.deposito = new Deposito(mesa);
  }

  get criacoes(): Criacoes {
    const de = this.meus;
    const { lidas } = this;
    // O depósito é relido a cada traço de um mapa, que fica no mesmo caderno.
    const igual =
      lidas?.de.size === de.size && [...de].every(([um, texto]) => lidas.de.get(um) === texto);
    this.lidas = igual ? lidas : { de, criacoes: descreverCriacoes(de) };
    return this.lidas.criacoes;
  }

  get temArquivos(): boolean {
    return this.meus.size > 0;
  }

  async rodar(
    ensaio: Ensaio,
    palco: HTMLElement,
    ouvintes: OuvintesDaPrevia,
    fim: AbortSignal,
  ): Promise<void> {
    const projeto = projetoDoEnsaio(await this.juntar(this.meus), ensaio);
    if (fim.aborted) return;
    const previa = this.motor.criarPrevia(palco, {
      ...ouvintes,
      aoFalhar: (falha) => ouvintes.aoFalhar?.(localizarFalha(falha, this.meus)),
    });
    fim.addEventListener('abort', () => previa.parar());
    if ((await previa.rodar(projeto, DE_ENSAIO)) === 'rodando') previa.focar();
  }

  async empacotar(arquivo: string, texto: string, comCriacoes: boolean): Promise<string> {
    const meus = comCriacoes ? this.meus : new Map<string, string>();
    const jogo = await this.juntar(meus);
    if (meus.size > 0)
      await this.provar(projetoDoEnsaio(jogo, { jogo: 'wumboss', texto, explicar: false }));
    const { projeto, hash } = projetoDaAventura(jogo, arquivo, texto);
    return this.motor.empacotar(projeto, { hash });
  }

  private get meus(): Projeto {
    return this.deposito.atual.arquivos;
  }

  private get motor(): Motor {
    return (this.oficina ??= criarMotor('../oficina/'));
  }

  private async juntar(meus: Projeto): Promise<Projeto> {
    this.motor.aquecer();
    const kit: Kit = this.kit ?? JSON.parse(await carregarScript(KIT));
    this.kit = kit;
    return mudar(new Map(Object.entries(kit.jogo)), meus);
  }

  /** Há erros que só aparecem ao rodar, como duas fichas com o mesmo id. Melhor aqui que na casa do amigo. */
  private async provar(projeto: Projeto): Promise<void> {
    const palco = Object.assign(document.createElement('div'), {
      className: 'palco-de-prova',
      inert: true,
    });
    document.body.append(palco);
    const falhas: Falha[] = [];
    const previa = this.motor.criarPrevia(palco, {
      aoFalhar: (falha) => falhas.push(localizarFalha(falha, this.meus)),
    });
    await previa.rodar(projeto, DE_ENSAIO);
    previa.parar();
    palco.remove();
    if (falhas[0]) throw new Error(`Há um erro nas suas criações. ${resumirFalha(falhas[0])}`);
  }
}

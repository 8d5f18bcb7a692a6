import { direcaoEntre, distancia, mesmaPosicao } from '../../../grade/posicoes';
import { comando, type Comando } from '../../../nucleo/Comando';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Sala } from '../../Sala';
import type { Lugar } from '../Alcance';
import type { Ensaio } from '../Ensaio';
import { usosPossiveis } from '../usos';
import { descreverSalas, posses } from './fatos';
import type { Gesto } from './Piloto';

/** Quantas respostas são experimentadas em uma conversa. */
const RESPOSTAS = 80;

/**
 * Descobre que gestos mudam alguma coisa, sem pagar a caminhada: o herói aparece no lugar, tenta, e
 * tudo volta a ser como era. De dois gestos que dão no mesmo, só o primeiro é devolvido.
 */
export class Sonda {
  private readonly vistos = new Set<string>();
  private readonly tinha: ReadonlySet<string>;

  /**
   * @param ensaio - Onde experimentar.
   * @param salas - Em que salas procurar as mudanças.
   */
  constructor(
    private readonly ensaio: Ensaio,
    private readonly salas: readonly Sala[] = ensaio.jogo.caverna.salas,
  ) {
    this.tinha = new Set(posses(ensaio.jogo.heroi));
  }

  /** Esbarrar no que há em um lugar e, se isso puxa conversa, dar cada resposta. */
  esbarrar({ celula }: Lugar, lado: Lugar): Gesto[] {
    const { ensaio } = this;
    const alvo = celula.criatura ?? celula.terreno;
    const gesto = { sala: lado.sala, casa: lado.celula.posicao, esbarrarEm: alvo };
    return this.aPartirDe(lado, () => {
      const empurrou = vigiarPecas(ensaio);
      if (!ensaio.tentar([comando('mover', direcaoEntre(gesto.casa, celula.posicao))])) return [];
      if (empurrou()) return [];
      return this.responder(lado).map((comandos) => ({ ...gesto, comandos }));
    });
  }

  /** Pisar em um lugar. O que se desfaz assim que o herói sai de cima não conta. */
  pisar({ sala, celula }: Lugar, lado: Lugar): Gesto[] {
    const { ensaio } = this;
    const [de, para] = [lado.celula.posicao, celula.posicao];
    return this.aPartirDe(lado, () => {
      if (!ensaio.tentar([comando('mover', direcaoEntre(de, para))])) return [];
      if (celula.criatura === ensaio.jogo.heroi) {
        ensaio.transportar(sala, de);
        ensaio.tentar([comando('esperar')]);
      }
      return this.haNovidade(lado) ? [{ sala, casa: para }] : [];
    });
  }

  /** Usar, de um posto, cada item e cada ação nova. */
  usar(posto: Lugar, alvos: readonly Posicao[]): Gesto[] {
    const { ensaio } = this;
    return this.aPartirDe(posto, () => {
      const voltar = ensaio.marcar();
      const empurrou = vigiarPecas(ensaio);
      return usosPossiveis(ensaio.jogo, alvos).flatMap((uso) => {
        voltar();
        const respostas = ensaio.tentar([uso]) && !empurrou() ? this.responder(posto) : [];
        const onde = { sala: posto.sala, casa: posto.celula.posicao };
        return respostas.map((comandos) => ({ ...onde, comandos: [uso, ...comandos] }));
      });
    });
  }

  /** As sequências de respostas que dão em novidade. A vazia vale se a novidade já aconteceu. */
  responder(onde: Lugar): Comando[][] {
    const { ensaio } = this;
    const { jogo } = ensaio;
    const boas: Comando[][] = this.haNovidade(onde) ? [[]] : [];
    if (!jogo.conversa) return boas;

    const ouvidas = new Set<string>();
    let restam = RESPOSTAS;
    const fila = [{ voltar: ensaio.marcarTudo(), fala: jogo.conversa, ditas: [] as Comando[] }];
    for (const { voltar, fala, ditas } of fila) {
      for (let numero = 1; numero <= fala.respostas.length && restam-- > 0; numero++) {
        voltar();
        const resposta = comando('responder', numero);
        if (!ensaio.tentar([resposta])) continue;
        if (this.haNovidade(onde)) boas.push([...ditas, resposta]);
        // Uma compra de cada vez: para a próxima, ele puxa conversa de novo.
        if (!jogo.conversa || this.ganhos().length > 0) continue;
        const ponto = `${jogo.conversa.assunto} ${jogo.conversa.texto} ${this.retratar(onde)}`;
        if (ouvidas.has(ponto)) continue;
        ouvidas.add(ponto);
        fila.push({
          voltar: ensaio.marcarTudo(),
          fala: jogo.conversa,
          ditas: [...ditas, resposta],
        });
      }
    }
    fila[0]?.voltar();
    return boas;
  }

  /** Faz uma experiência com o herói em um lugar, e depois desfaz tudo. */
  aPartirDe<T>(lugar: Lugar, experiencia: () => T): T {
    const { ensaio } = this;
    const desfazer = ensaio.marcarTudo();
    ensaio.transportar(lugar.sala, lugar.celula.posicao);
    // O que mudaria de qualquer jeito, só de o tempo passar, não é novidade.
    const voltar = ensaio.marcarTudo();
    this.vistos.add(this.retratar(lugar));
    for (let turno = 0; turno < 2; turno++) {
      ensaio.tentar([comando('esperar')]);
      this.vistos.add(this.retratar(lugar));
    }
    voltar();
    const resultado = experiencia();
    desfazer();
    return resultado;
  }

  private haNovidade(onde: Lugar): boolean {
    const retrato = this.retratar(onde);
    if (this.ensaio.jogo.situacao === 'derrota' || this.vistos.has(retrato)) return false;
    this.vistos.add(retrato);
    return true;
  }

  private retratar(onde: Lugar): string {
    const { jogo } = this.ensaio;
    const { sala, heroi, situacao } = jogo;
    const foiLonge = sala !== onde.sala || distancia(heroi.posicao, onde.celula.posicao) > 1;
    const destino = foiLonge ? `${sala.numero} ${heroi.posicao.x},${heroi.posicao.y}` : '';
    const noChao = onde.sala.itens.length;
    return [situacao, destino, noChao, ...this.ganhos(), descreverSalas(this.salas, jogo)].join();
  }

  private ganhos(): string[] {
    return posses(this.ensaio.jogo.heroi).filter((posse) => !this.tinha.has(posse));
  }
}

/**
 * Devolve uma função que diz se algum neutro foi tirado do lugar. Um empurrão à toa pode estragar um
 * quebra-cabeça, e por isso só quem empurra é `resolverEnigma`. Quem anda sozinho não conta.
 */
function vigiarPecas(ensaio: Ensaio): () => boolean {
  const { jogo } = ensaio;
  const casas = new Map(jogo.sala.personagens.map((um) => [um, um.posicao]));
  const voltar = ensaio.marcar();
  ensaio.tentar([comando('esperar')]);
  const parados = [...casas].filter(([um, casa]) => um.faccao === 'neutra' && um.posicao === casa);
  voltar();
  return () => !jogo.conversa && parados.some(([um, casa]) => !mesmaPosicao(um.posicao, casa));
}

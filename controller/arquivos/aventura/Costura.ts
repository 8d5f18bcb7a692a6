import type { AlvoDaLigacao, SalaDaAventura, Verbete } from '../../../model/wumboss/Aventura';
import { casasCom, ladoDe, portasDe } from '../../../model/wumboss/aventura/portas';
import { citar } from '../../palavras';
import type { Campo } from '../lerPlanilha';
import { LIMITES_DA_AVENTURA as LIMITES } from '../limites';
import type { Revisao } from '../Revisao';
import { LIGACOES_DEMAIS, type AlvoEscrito, type VerbeteEscrito } from './lerLegenda';
import { Nomes, resumirNome } from './Nomes';
import type { SalaEscrita } from './SalaEscrita';

/** Junta as salas: acha a outra ponta de cada porta e de cada ligação, e anota as que ficam soltas. */
export class Costura {
  private readonly nomes: Nomes<SalaEscrita>;
  private portas = 0;
  private ligacoes = 0;

  /**
   * @param salas - Todas as salas do arquivo.
   * @param revisao - Onde anotar os problemas.
   */
  constructor(
    private readonly salas: readonly SalaEscrita[],
    private readonly revisao: Revisao,
  ) {
    this.nomes = new Nomes([
      ...salas.map((sala) => [sala.nome, sala] as const),
      ...salas.map((sala) => [`sala ${sala.nome}`, sala] as const),
    ]);
  }

  /** As salas, cada uma com a legenda dos símbolos que usa. */
  costurar(): SalaDaAventura[] {
    return this.salas.map((sala) => {
      this.conferirNome(sala);
      const legenda: Record<string, Verbete> = {};
      for (const [simbolo, escrito] of sala.verbetes) {
        const verbete = sala.usados.has(simbolo) && this.resolver(escrito, sala);
        if (verbete) legenda[simbolo] = verbete;
      }
      const texto = sala.rascunho.texto.join(' ').replace(/\s+/g, ' ').trim();
      const pronta = { nome: sala.nome, texto, linhas: sala.linhas, legenda };
      this.conferirSoleiras(pronta, sala);
      return pronta;
    });
  }

  private conferirNome(sala: SalaEscrita): void {
    const outra = this.salas.find(({ nome }) => resumirNome(nome) === resumirNome(sala.nome));
    if (!outra || outra === sala || !sala.rascunho.nome.texto) return;
    const causa = `Já há uma sala ${citar(outra.nome)}, na linha ${outra.rascunho.nome.linha}.`;
    this.revisao.erro(sala.rascunho.nome, `${causa} Dê outro nome a uma das duas.`);
  }

  private resolver(escrito: VerbeteEscrito, sala: SalaEscrita): Verbete | undefined {
    const { simbolo, peca, porta, liga = [] } = escrito;
    const casas = porta || liga.length > 0 ? casasCom(simbolo.texto, sala) : [];
    if (peca) {
      const alvos = liga.flatMap((alvo, i) => this.acharAlvo(alvo, liga.slice(i + 1), sala) ?? []);
      for (const alvo of alvos) this.contarLigacoes(casas.length, alvo, sala, simbolo);
      return { tipo: 'entidade', id: peca.tipo, liga: alvos };
    }
    if (!porta) return undefined;

    this.portas += casas.length;
    if (this.portas > LIMITES.portas) {
      this.revisao.desistir(simbolo, `Uma aventura pode ter até ${LIMITES.portas} portas.`);
    }
    const fora = casas.find((casa) => !ladoDe(casa, sala));
    if (fora) {
      const regra = 'Uma porta fica na parede que cerca a sala, e fora dos cantos.';
      this.revisao.erro(sala.lugarDe(fora), `${regra} Mude o ${citar(simbolo.texto)} de lugar.`);
    }
    const destino = this.acharSala(porta.para, 'Esta porta não leva a lugar nenhum');
    if (!destino) return undefined;
    if (destino === sala) {
      this.revisao.erro(porta.para, 'Esta porta leva à sala em que ela já está. Escolha outra.');
    } else if (!this.podeTerPorta(destino, sala)) {
      const conserto = `Ponha um símbolo na parede de lá e, na legenda, "porta para ${sala.nome}".`;
      this.revisao.erro(porta.para, `${citar(destino.nome)} não tem a porta de volta. ${conserto}`);
    }
    return { tipo: 'porta', para: destino.nome, trancada: porta.trancada };
  }

  private contarLigacoes(
    origens: number,
    alvo: AlvoDaLigacao,
    sala: SalaEscrita,
    onde: Campo,
  ): void {
    const destino = this.salas.find(({ nome }) => nome === alvo.sala) ?? sala;
    this.ligacoes += origens * Math.max(1, casasCom(alvo.simbolo, destino).length);
    if (this.ligacoes > LIMITES.ligacoes) this.revisao.desistir(onde, LIGACOES_DEMAIS);
  }

  /** Uma porta com erro pode bem ser a que falta, e um engano só não merece duas mensagens. */
  private podeTerPorta(de: SalaEscrita, para: SalaEscrita): boolean {
    return [...de.verbetes].some(([simbolo, { peca, porta }]) => {
      if (peca || !de.usados.has(simbolo)) return false;
      return !porta || (this.nomes.achar(porta.para.texto) ?? para) === para;
    });
  }

  private conferirSoleiras(pronta: SalaDaAventura, sala: SalaEscrita): void {
    for (const { casa, soleira } of portasDe(pronta)) {
      const simbolo = sala.linhas[soleira.y]?.[soleira.x] ?? '';
      const comErro = sala.verbetes.has(simbolo) && !sala.verbetes.get(simbolo)?.peca;
      if (comErro || sala.pecaEm(soleira)?.tipo !== 'parede') continue;
      this.revisao.erro(
        sala.lugarDe(casa),
        'Esta porta dá em uma parede. Ponha chão na frente dela.',
      );
    }
  }

  private acharAlvo(
    { simbolo, sala: escrita }: AlvoEscrito,
    seguintes: readonly AlvoEscrito[],
    origem: SalaEscrita,
  ): AlvoDaLigacao | undefined {
    // Em "liga 3 e 4 em Forja", se aqui não há nenhum 3, ele também é de lá.
    const deFora = origem.usados.has(simbolo.texto) ? undefined : seguintes.find((um) => um.sala);
    const nome = escrita ?? deFora?.sala;
    const sala = nome ? this.acharSala(nome, 'Esta ligação não chega a nada') : origem;
    if (!sala) return undefined;

    const peca = sala.legenda.peca(simbolo.texto);
    if (!sala.usados.has(simbolo.texto)) {
      const outra = this.salas.find(({ usados }) => usados.has(simbolo.texto));
      const dica = outra
        ? ` Para o de outra sala, escreva "${simbolo.texto} em ${outra.nome}".`
        : '';
      const causa = `não há ${citar(simbolo.texto)} no desenho de ${citar(sala.nome)}.`;
      this.revisao.erro(simbolo, `Esta ligação não chega a nada: ${causa}${dica}`);
    } else if (peca?.categoria !== 'terreno' && sala.legenda.reconhecer(simbolo.texto)) {
      const quem = peca?.nomeComArtigo ?? citar(simbolo.texto);
      this.revisao.erro(simbolo, `Só se liga um terreno, como um portão, e ${quem} não é um.`);
    }
    return { simbolo: simbolo.texto, ...(sala !== origem && { sala: sala.nome }) };
  }

  private acharSala(nome: Campo, queixa: string): SalaEscrita | undefined {
    const sala = this.nomes.achar(nome.texto);
    if (sala) return sala;
    const causa = nome.texto ? `não existe a sala ${citar(nome.texto)}` : 'falta o nome da sala';
    const conserto = this.nomes.sugerir(nome.texto) ?? 'Use o nome que vem depois de um "Sala:".';
    this.revisao.erro(nome, `${queixa}: ${causa}. ${conserto}`);
    return undefined;
  }
}

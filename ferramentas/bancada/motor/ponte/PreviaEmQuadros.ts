import type { Programa } from '../execucao/Programa';
import type { Desfecho, Falha, OpcoesDeRodar, OuvintesDaPrevia, Previa } from '../Motor';
import { impressao, type Projeto } from '../../projeto/Projeto';
import type { Pecas } from './Pecas';
import { Quadro, type Acontecimento } from './Quadro';
import { Travamentos } from './Travamentos';

/** Uma vez em que o jogo foi posto para rodar. */
interface Rodada {
  readonly projeto: Projeto;
  readonly marca: string;
  readonly terminar: (desfecho: Desfecho) => void;
  readonly prazo: number;
  hash: string;
  quadro?: Quadro;
  travou?: boolean;
}

const TRAVOU: Falha = {
  tipo: 'travou',
  mensagem: 'O jogo parou de responder, e por isso foi desligado.',
  ajuda: 'Algo nele não termina, ou ocupa memória demais. Comece pela sua última mudança.',
  pilha: [],
};

/** O quadro de reserva espera um pouco, para não disputar a máquina com o jogo que acabou de abrir. */
const ANTES_DA_RESERVA = 250;
/** Para um quadro começar a rodar. Dobra a cada tentativa, porque a máquina pode só ser lenta. */
const PRIMEIRO_PRAZO = 6000;
const ULTIMO_PRAZO = 48_000;
/** Os quadros dividem um processo. Se ele trava, o navegador só o encerra depois de um tempo vazio. */
const QUARENTENA = 4000;

/** Cada rodada abre em um quadro novo, por trás do antigo, e só toma o lugar dele quando tem imagem. */
export class PreviaEmQuadros implements Previa {
  private readonly travamentos = new Travamentos(
    () => localStorage,
    new BroadcastChannel('wumboss:travamentos'),
    (marca) => {
      const rodada = this.rodadaDe(marca);
      return rodada?.quadro !== undefined && !rodada.travou && !rodada.quadro.preso;
    },
  );
  /** O `localStorage` do jogo, que dura até a página ser fechada. */
  private readonly guardados = new Map<string, string>();
  private quarentena: Promise<unknown> = Promise.resolve();
  private reserva: Promise<Quadro> | undefined;
  private emCartaz: Rodada | undefined;
  private chegando: Rodada | undefined;

  constructor(
    private readonly elemento: HTMLElement,
    private readonly ouvintes: OuvintesDaPrevia,
    private readonly pecas: Pecas,
    private readonly traduzir: (projeto: Projeto) => Promise<Programa | Falha>,
    private readonly aoRodar: (desfecho: Promise<Desfecho>) => void,
  ) {
    // Se a página chega a ver que está saindo de cena, ela não travou.
    const anotar = (saindo: boolean): void => {
      for (const rodada of [this.emCartaz, this.chegando]) this.anotar(rodada, !saindo);
    };
    addEventListener('pagehide', () => anotar(true));
    document.addEventListener('visibilitychange', () => anotar(document.hidden));
  }

  rodar(projeto: Projeto, { hash = '' }: OpcoesDeRodar = {}): Promise<Desfecho> {
    this.encerrar(this.chegando, 'trocada');
    const desfecho = new Promise<Desfecho>((terminar) => {
      this.comecar({
        projeto: new Map(projeto),
        marca: impressao(projeto),
        hash,
        prazo: PRIMEIRO_PRAZO,
        terminar,
      });
    });
    this.aoRodar(desfecho);
    return desfecho;
  }

  async travouAntes(projeto: Projeto): Promise<boolean> {
    const marca = impressao(projeto);
    const viva = this.rodadaDe(marca);
    return viva ? viva.travou === true : this.travamentos.travou(marca);
  }

  focar(): void {
    this.emCartaz?.quadro?.focar();
  }

  parar(): void {
    for (const rodada of [this.chegando, this.emCartaz]) this.encerrar(rodada, 'trocada');
    this.reserva?.then(
      (quadro) => quadro.descartar(),
      () => undefined,
    );
    this.reserva = undefined;
  }

  private rodadaDe(marca: string): Rodada | undefined {
    return [this.emCartaz, this.chegando].find((rodada) => rodada?.marca === marca);
  }

  private comecar(rodada: Rodada): void {
    this.chegando = rodada;
    this.abrir(rodada).catch(({ message }: Error) => {
      this.falhar(rodada, { tipo: 'erro', mensagem: message, pilha: [] });
    });
  }

  private async abrir(rodada: Rodada): Promise<void> {
    const [programa, quadro] = await Promise.all([this.traduzir(rodada.projeto), this.reservar()]);
    if (this.chegando !== rodada) return;
    if ('mensagem' in programa) return this.falhar(rodada, programa);
    this.reserva = undefined;
    rodada.quadro = quadro;
    quadro.ouvinte = (acontecimento) => this.ouvir(rodada, acontecimento);
    this.anotar(rodada, true);
    quadro.rodar(
      { tipo: 'rodar', programa, hash: rodada.hash, guardados: this.guardados },
      rodada.prazo,
    );
  }

  private reservar(): Promise<Quadro> {
    return (this.reserva ??= this.quarentena
      .then(() => Quadro.criar(this.elemento, this.pecas))
      .catch((erro) => {
        this.reserva = undefined;
        throw erro;
      }));
  }

  private ouvir(rodada: Rodada, fato: Acontecimento): void {
    const { ouvintes } = this;
    // Enquanto uma rodada nova chega, o que a antiga escreve já não interessa.
    const ehAUltima = rodada === (this.chegando ?? this.emCartaz);
    switch (fato.tipo) {
      case 'pronto':
        return this.estrear(rodada);
      case 'falha':
        return this.falhar(rodada, fato.falha, fato.tratada);
      case 'travou':
        return this.destravar();
      case 'recarregou':
        if (rodada === this.emCartaz && ehAUltima) void this.rodar(rodada.projeto, rodada);
        return;
      case 'registro':
        return ehAUltima ? ouvintes.aoRegistrar?.(fato.registro) : undefined;
      case 'aba':
        rodada.hash = fato.hash;
        return ehAUltima ? ouvintes.aoMudarAba?.(fato) : undefined;
      case 'guardar':
        if (fato.valor === undefined) this.guardados.delete(fato.chave);
        else this.guardados.set(fato.chave, fato.valor);
        return;
      case 'foco':
        return ouvintes.aoFocar?.(fato.dentro);
      case 'sair':
        return this.devolverTeclado();
    }
  }

  private devolverTeclado(): void {
    window.focus();
    this.ouvintes.aoSair?.();
    this.ouvintes.aoFocar?.(false);
  }

  /** Joga fora todos os quadros. A rodada que nem chegou a começar não tem culpa, e tenta de novo. */
  private destravar(): void {
    const { chegando } = this;
    if (this.emCartaz?.quadro?.temFoco) this.devolverTeclado();
    const insistir = chegando && chegando.prazo < ULTIMO_PRAZO && !chegando.quadro?.comecou;
    if (insistir) chegando.quadro?.descartar();
    else this.encerrar(chegando, 'falhou');
    this.chegando = undefined;
    this.parar();
    this.quarentena = new Promise((seguir) => setTimeout(seguir, QUARENTENA));
    if (insistir) this.comecar({ ...chegando, quadro: undefined, prazo: chegando.prazo * 2 });
    else this.ouvintes.aoFalhar?.(TRAVOU);
  }

  private estrear(rodada: Rodada): void {
    if (rodada !== this.chegando) return;
    const tinhaFoco = this.emCartaz?.quadro?.temFoco;
    this.encerrar(this.emCartaz, 'trocada');
    [this.emCartaz, this.chegando] = [rodada, undefined];
    // Se a rodada antiga era do mesmo código, a marca saiu junto com ela.
    this.anotar(rodada, !document.hidden);
    rodada.quadro?.exibir(true);
    if (tinhaFoco) this.focar();
    rodada.terminar('rodando');
    this.reservarDepois();
  }

  private falhar(rodada: Rodada, falha: Falha, tratada = false): void {
    rodada.travou ||= falha.tipo === 'laco' || falha.tipo === 'recursao';
    if (rodada !== (this.chegando ?? this.emCartaz)) return;
    if (rodada === this.chegando && !tratada) {
      this.encerrar(rodada, 'falhou');
      this.reservarDepois();
    }
    this.ouvintes.aoFalhar?.(falha);
  }

  private reservarDepois(): void {
    setTimeout(() => {
      if (!this.chegando) this.reservar().catch(() => undefined);
    }, ANTES_DA_RESERVA);
  }

  private encerrar(rodada: Rodada | undefined, desfecho: Desfecho): void {
    if (!rodada) return;
    this.anotar(rodada, false);
    rodada.quadro?.descartar();
    rodada.terminar(desfecho);
    if (rodada === this.chegando) this.chegando = undefined;
    if (rodada === this.emCartaz) this.emCartaz = undefined;
  }

  private anotar(rodada: Rodada | undefined, rodando: boolean): void {
    if (!rodada?.quadro) return;
    this.travamentos.anotar(rodada.marca, rodando || rodada.travou || rodada.quadro.preso);
  }
}

import type { Preferencia } from '../../armazenamento/Preferencia';
import type { Janela } from '../../entrada/Janela';
import { discreta } from '../../pagina/Menus';
import { ORDEM } from '../../pagina/ordem';
import type { MesaDoSubmundo, PaginaDoSubmundo } from './PaginaDoSubmundo';

/** Por onde o modo texto fala e escuta. */
export interface TelasDoModoTexto<M> {
  /** De onde vêm as teclas. */
  readonly janela: Janela;
  /** Passa a descrever uma mesa. Da primeira vez, é preciso `ensinar` as teclas. */
  abrir(mesa: M, ensinar: boolean): { retomar(): void; desligar(): void };
  /** Mostra, ou esconde, o convite para ligá-lo. */
  convidar(aparece: boolean): void;
}

/** O modo texto, para jogar com um leitor de tela: o botão, o comando e as teclas dele. */
export function oferecerModoTexto<M extends MesaDoSubmundo>(
  pagina: PaginaDoSubmundo<M>,
  preferencia: Preferencia,
  telas: TelasDoModoTexto<M>,
): void {
  const { cartoes } = pagina;
  let modo: ReturnType<typeof telas.abrir> | undefined;
  let ensinou = false;

  const convidar = (): void => telas.convidar(pagina.emJogo !== undefined && !modo);
  const aplicar = (): void => {
    modo?.desligar();
    modo = pagina.emJogo && preferencia.ligada ? telas.abrir(pagina.emJogo, !ensinou) : undefined;
    if (modo) ensinou = true;
    convidar();
  };
  const inverter = (): void => {
    preferencia.inverter();
    ensinou = false;
    aplicar();
    if (!modo) pagina.anotar('Modo texto desligado.');
  };

  pagina.observar('comecou', aplicar);
  pagina.observar('encerrou', aplicar);
  cartoes.observar(() => (modo ? modo.retomar() : convidar()));
  pagina.verbos.push({
    nome: 'texto',
    descricao: 'liga ou desliga o modo texto, feito para leitores de tela',
    executar: inverter,
  });
  pagina.atalhos.push(
    { nome: 'modo texto', comando: 'texto', teclas: ['KeyL'] },
    { nome: 'explorar', comando: 'explorar', teclas: ['KeyE'] },
    { nome: 'mapa', comando: 'mapa', teclas: ['KeyN'] },
  );
  // Quem chega por um link só passa pelo cartão das regras.
  pagina.menus.oferecer(['titulo', 'regras', 'pausa'], ORDEM.modoTexto, () =>
    discreta(
      preferencia.ligada ? 'Sair do modo texto' : 'Modo texto',
      () => {
        inverter();
        cartoes.atualizar();
      },
      'opcoes',
    ),
  );

  // Quem vê a tela percebe que uma tecla não fez nada. Quem a ouve ficaria esperando.
  telas.janela.ouvirTeclas(({ code, repeat }) => {
    const partida = pagina.emJogo?.partida;
    if (!modo || !partida || repeat) return;
    const pedido = pagina.atalhosDasRegras.find((um) => um.teclas.includes(code));
    if (!pedido || pedido.comando(partida.jogo)) return;
    partida.publicar('recusou', { motivo: `Agora não dá para ${pedido.nome}.` });
  });
}

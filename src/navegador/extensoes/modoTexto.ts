import { ContainerModule } from 'inversify';
import { atalho } from '../../../controller/wumboss/entrada/Atalho';
import { atalhosDoSubmundo } from '../../../controller/wumboss/entrada/atalhosDoSubmundo';
import type { Janela } from '../../../controller/entrada/Janela';
import { ATALHO, JANELA } from '../../../controller/tokens';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Acao } from '../../../view/comum/cartoes/Cartao';
import { regiao } from '../../../view/comum/dom/dom';
import { ModoTexto } from '../../../view/wumboss/paineis/ModoTexto';
import { nomeDaTecla } from '../../../view/comum/dom/teclas';
import { PainelDeMensagens } from '../../../view/wumboss/paineis/PainelDeMensagens';
import type { Mesa } from '../../Mesa';
import type { Extensao } from '../Extensao';
import { moduloDoVerbo } from '../moduloDoVerbo';
import { Preferencia } from '../../../controller/armazenamento/Preferencia';

const teclas = new ContainerModule(({ bind }) => {
  bind(ATALHO).toConstantValue({ ...atalho('texto', 'KeyL'), nome: 'modo texto' });
  bind(ATALHO).toConstantValue(atalho('explorar', 'KeyE'));
  bind(ATALHO).toConstantValue(atalho('mapa', 'KeyN'));
});

function ensinarTeclas(): string {
  const [O, E, N, F, I, C] = [...'OENFIC'].map((letra) => nomeDaTecla(`Key${letra}`));
  return (
    `Modo texto. As setas andam. Letras: ${O} descreve a sala; ${E} explora; ${N} lê o mapa; ` +
    `${F} ataca; ${I} lê a mochila; ${C} abre o console. Tab leva a um botão para cada coisa da sala.`
  );
}

/** O modo texto, para jogar com um leitor de tela: os botões e as teclas dele. */
export const instalar: Extensao = (pagina) => {
  const { cartoes, eventos } = pagina;
  const ligado = new Preferencia(() => localStorage, 'wumboss:texto', false);
  let emJogo: Mesa<Submundo> | undefined;
  let modo: ModoTexto | undefined;
  let ensinou = false;

  const aplicar = (mesa: Mesa<Submundo> | undefined): void => {
    emJogo = mesa;
    modo?.desligar();
    modo = undefined;
    if (mesa && ligado.ligada) {
      const abertura = ensinou ? [] : [ensinarTeclas()];
      const diario = mesa.obter(PainelDeMensagens);
      modo = new ModoTexto(mesa.partida, diario, cartoes, (texto) => mesa.enviar(texto), abertura);
      ensinou = true;
    }
    convidar();
  };
  const convidar = (): void => {
    const convite = `Com leitor de tela, ligue o modo texto: tecla ${nomeDaTecla('KeyL')}.`;
    regiao('palco').setAttribute('aria-description', emJogo && !modo ? convite : '');
  };
  const inverter = (): void => {
    ligado.inverter();
    ensinou = false;
    aplicar(emJogo);
    if (!modo) emJogo?.partida.publicar('avisou', { texto: 'Modo texto desligado.' });
  };
  const botao = (): Acao => ({
    rotulo: ligado.ligada ? 'Sair do modo texto' : 'Modo texto',
    discreta: true,
    fazer: () => {
      inverter();
      cartoes.atualizar();
    },
  });

  eventos.on('comecou', aplicar);
  eventos.on('encerrou', () => aplicar(undefined));
  cartoes.observar(() => (modo ? modo.retomar() : convidar()));
  pagina.modulos.push(
    teclas,
    moduloDoVerbo({
      nome: 'texto',
      descricao: 'liga ou desliga o modo texto, feito para leitores de tela',
      executar: inverter,
    }),
  );
  pagina.menus.oferecer(['titulo', 'pausa'], 49, botao);
  // Quem chega por um link só passa pelo cartão da história.
  const { retocar } = cartoes;
  cartoes.retocar = (cartao) =>
    retocar(cartao.id === 'historia' ? { ...cartao, acoes: [...cartao.acoes, botao()] } : cartao);

  // Quem vê a tela percebe que uma tecla não fez nada. Quem a ouve ficaria esperando.
  pagina.raiz.get<Janela>(JANELA).ouvirTeclas(({ code, repeat }) => {
    if (!modo || !emJogo || repeat) return;
    const pedido = atalhosDoSubmundo().find((um) => um.teclas.includes(code));
    if (!pedido || pedido.comando(emJogo.partida.jogo)) return;
    emJogo.partida.publicar('recusou', { motivo: `Agora não dá para ${pedido.nome}.` });
  });
};

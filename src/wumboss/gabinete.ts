import { ContainerModule, type Container } from 'inversify';
import { Adiado } from '../../controller/Adiado';
import { Console } from '../../controller/entrada/Console';
import { HistoricoDoConsole } from '../../controller/entrada/HistoricoDoConsole';
import type { Escolhas } from '../../controller/fliperama/OpcaoDoJogo';
import { discreta } from '../../controller/pagina/Menus';
import { ORDEM } from '../../controller/pagina/ordem';
import { ATALHO, CAMPO_DO_CONSOLE } from '../../controller/tokens';
import { procurar } from '../../controller/wumboss/conferirOpcoes';
import { atalho } from '../../controller/wumboss/entrada/Atalho';
import { APONTADOR, ManeteDoSubmundo } from '../../controller/wumboss/entrada/ManeteDoSubmundo';
import { Teclado } from '../../controller/wumboss/entrada/Teclado';
import { formatoDoSubmundo } from '../../controller/wumboss/formatoDaAventura';
import { PaginaDoSubmundo } from '../../controller/wumboss/pagina/PaginaDoSubmundo';
import { TESTEMUNHA, type Testemunha } from '../../controller/wumboss/salvamento/partidaSalva';
import { Repertorio } from '../../model/wumboss/Repertorio';
import type { Submundo } from '../../model/wumboss/Submundo';
import { cartaoDosCreditos } from '../../view/comum/cartoes/cartaoDosCreditos';
import { regiao } from '../../view/comum/dom/dom';
import { ENVIAR } from '../../view/tokens';
import { capaDoWumboss } from '../../view/wumboss/cartoes/capa';
import { cartoesDoSubmundo } from '../../view/wumboss/cartoes/cartoesDoSubmundo';
import { Trajeto } from '../../view/wumboss/cartoes/Trajeto';
import { CenaDaSala } from '../../view/wumboss/cena/CenaDaSala';
import { Ponteiro } from '../../view/wumboss/cena/ponteiro/Ponteiro';
import { PainelDaCaverna } from '../../view/wumboss/paineis/PainelDaCaverna';
import { PainelDaMochila } from '../../view/wumboss/paineis/PainelDaMochila';
import { PainelDeMensagens } from '../../view/wumboss/paineis/PainelDeMensagens';
import { PainelDeStatus } from '../../view/wumboss/paineis/PainelDeStatus';
import {
  instalarMotor,
  moduloDaPagina,
  type Bastidores,
  type Gabinete,
} from '../fliperama/Gabinete';
import { Mesa } from '../Mesa';
import { CATALOGO, OBSERVADOR, PLANTAS } from '../tokens';
import { cartucho } from './cartucho';
import { acoesDe, carregarCatalogo, carregarPlantas } from './conteudo';
import { TODOS_OS_MODOS } from './Modo';
import { moduloDaCena } from './moduloDaCena';

/** A página do Wumboss, com as mesas de verdade. */
export type PaginaDoWumboss = PaginaDoSubmundo<Mesa<Submundo>>;

const EXTENSOES = import.meta.glob<(pagina: PaginaDoWumboss, bastidores: Bastidores) => void>(
  '../navegador/extensoes/*.ts',
  { eager: true, import: 'instalar' },
);

/** O Submundo de Wumboss na página. */
export const gabinete: Gabinete = {
  nome: cartucho.nome,
  lema: 'Dez salas, uma faquinha e um chefe que ronca.',
  ordem: 0,
  pintarCapa: capaDoWumboss,

  ligar(bastidores) {
    const { raiz, arte, cartoes, barra, modulos } = bastidores;
    prepararRaiz(raiz);
    const pagina: PaginaDoWumboss = new PaginaDoSubmundo<Mesa<Submundo>>(
      {
        ...cartucho,
        opcoes: [...cartucho.opcoes, { id: 'aventura', nome: 'Aventura', valores: [] }],
        formato: formatoDoSubmundo(() => raiz.get(CATALOGO)),
        cartoes: cartoesDoSubmundo(
          arte,
          (heroi) => pagina.trocarHeroi(heroi),
          (mesa) => mesa.obter(Trajeto),
        ),
        trazer,
        montar: (pedido, tela) => new Mesa(raiz, cartucho, pedido, pagina, ...modulos[tela]),
      },
      bastidores,
      new Repertorio(acoesDe(raiz.get(CATALOGO))).todas,
    );
    instalarMotor(bastidores);
    modulos.titulo.push(moduloDaCena);
    modulos.reprise.push(semCliques, moduloDaCena, paineis);
    modulos.partida.push(
      moduloDaCena,
      paineis,
      trajeto,
      entradas(pagina),
      moduloDaPagina(pagina, bastidores),
    );
    barra.push(
      { nome: 'Menu', comando: 'pausar', icone: 'menu', tecla: 'Esc' },
      { nome: 'Esperar', comando: 'esperar', icone: 'esperar', tecla: 'Space' },
    );
    pagina.menus.oferecer(['titulo'], ORDEM.creditos, () =>
      discreta('Créditos', () => cartoes.abrir(() => cartaoDosCreditos(cartoes.voltar)), 'mais'),
    );
    for (const instalar of Object.values(EXTENSOES)) instalar(pagina, bastidores);
    return pagina;
  },
};

/** Uma aventura ainda tem de ser lida. Às outras partidas, basta o que o modo delas adiou. */
async function trazer({ modo = 'classico', aventura }: Escolhas): Promise<void> {
  if (aventura !== undefined) await Adiado.trazerTodos();
  else await procurar(modo, TODOS_OS_MODOS)?.adiado?.trazer();
}

function prepararRaiz(raiz: Container): void {
  raiz.bind(CATALOGO).toConstantValue(carregarCatalogo());
  raiz.bind(PLANTAS).toResolvedValue(carregarPlantas, [CATALOGO]);
  raiz.bind(CAMPO_DO_CONSOLE).toConstantValue(regiao('console'));
  raiz.bind(HistoricoDoConsole).toConstantValue(new HistoricoDoConsole());
  raiz.bind(CenaDaSala).toSelf();
}

/** Nenhum painel sabe dos outros: cada um observa o modelo por conta própria. */
const paineis = new ContainerModule(({ bind }) => {
  for (const painel of [PainelDaCaverna, PainelDeStatus, PainelDeMensagens, PainelDaMochila]) {
    bind<unknown>(painel).to(painel);
    bind(OBSERVADOR).toService(painel);
  }
});

/** O cartão do fim mostra o caminho inteiro, mesmo o que foi feito antes de a partida ser salva. */
const trajeto = new ContainerModule(({ bind }) => {
  bind(Trajeto).toSelf();
  bind(OBSERVADOR).toService(Trajeto);
  bind<Testemunha>(TESTEMUNHA).toDynamicValue((mesa) => (passado) => {
    const antigo = new Trajeto(passado);
    return () => mesa.get(Trajeto).continuar(antigo);
  });
});

/** Quem assiste a uma reprise não joga: os cliques na cena e na mochila não chegam à partida. */
const semCliques = new ContainerModule(({ rebind }) => {
  rebind(ENVIAR).toConstantValue(() => {});
});

/** Os jeitos de mandar em uma partida. */
function entradas(pagina: PaginaDoWumboss): ContainerModule {
  return new ContainerModule(({ bind }) => {
    const daPagina = pagina.atalhos.map(({ comando, teclas }) => atalho(comando, ...teclas));
    for (const um of [...pagina.atalhosDasRegras, ...daPagina]) bind(ATALHO).toConstantValue(um);
    bind(APONTADOR).toService(Ponteiro);
    for (const entrada of [Teclado, Console, ManeteDoSubmundo]) bind(OBSERVADOR).to(entrada);
  });
}

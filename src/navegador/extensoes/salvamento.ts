import { ContainerModule } from 'inversify';
import { JanelaDoNavegador } from '../../../controller/entrada/JanelaDoNavegador';
import { Manetes } from '../../../controller/entrada/manetes/Manetes';
import { ajustesDe } from '../../../controller/wumboss/ajustes';
import { conferirOpcoes } from '../../../controller/wumboss/conferirOpcoes';
import { descreverOpcoes } from '../../../controller/wumboss/pagina/descreverOpcoes';
import { JogosSalvos } from '../../../controller/wumboss/pagina/JogosSalvos';
import { MenusDosSalvos } from '../../../controller/wumboss/pagina/MenusDosSalvos';
import { oferecerReprise } from '../../../controller/wumboss/pagina/Projetor';
import { TESTEMUNHA, type Testemunha } from '../../../controller/wumboss/salvamento/partidaSalva';
import { PartidasGuardadas } from '../../../controller/wumboss/salvamento/PartidasGuardadas';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { cartaoDosSalvos } from '../../../view/wumboss/cartoes/cartaoDosSalvos';
import { Faixa } from '../../../view/wumboss/paineis/Faixa';
import { PainelDaReprise } from '../../../view/wumboss/paineis/PainelDaReprise';
import { PainelDeMensagens } from '../../../view/wumboss/paineis/PainelDeMensagens';
import { narrarPartida, type Tom } from '../../../view/wumboss/texto/narrarPartida';
import { Mesa } from '../../Mesa';
import { CATALOGO } from '../../tokens';
import { cartucho } from '../../wumboss/cartucho';
import { semDesfazer } from '../../wumboss/extensoes/desfazer';
import {
  abrirJogoSalvo,
  moduloDeSalvamento,
  prepararReprise,
  salvarJogo,
  type JogoAberto,
} from '../../wumboss/jogoSalvo';
import { TODOS_OS_MODOS } from '../../wumboss/Modo';
import type { Extensao } from '../Extensao';

/** Uma partida retomada volta com o diário que tinha. */
const diarioAntigo = new ContainerModule(({ bind }) => {
  bind<Testemunha>(TESTEMUNHA).toDynamicValue((mesa) => (passado) => {
    const mensagens: [string, Tom][] = [];
    narrarPartida(passado, (texto, tom) => mensagens.push([texto, tom]), 'teclas');
    return () => mesa.get(PainelDeMensagens).relembrar(mensagens);
  });
});

/** Salva a cada turno, continua de onde se parou, exporta, importa e passa reprises. */
export const instalar: Extensao = (pagina, { raiz, aba, modulos }) => {
  // Cada teste de um mapa viraria mais um jogo salvo, e empurraria para fora os de verdade.
  if (aba.ensaio) return;
  const montar = ({ opcoes, modulo }: JogoAberto, telas: ContainerModule[]): Mesa<Submundo> =>
    new Mesa(raiz, cartucho, ajustesDe(opcoes), pagina, modulo, ...telas);

  const salvos = new JogosSalvos(pagina, new PartidasGuardadas(() => localStorage), {
    salvar: salvarJogo,
    retomar: (texto) => montar(abrirJogoSalvo(raiz, texto), modulos.partida),
    conferir: (opcoes) => conferirOpcoes(opcoes, raiz.get(CATALOGO), TODOS_OS_MODOS).opcoes,
  });
  const menus = new MenusDosSalvos(salvos, {
    faixa: new Faixa(),
    lista: cartaoDosSalvos,
    descrever: (opcoes) => descreverOpcoes(opcoes, raiz.get(CATALOGO), TODOS_OS_MODOS),
  });
  modulos.partida.push(moduloDeSalvamento(salvos.guardadas, menus), diarioAntigo);

  oferecerReprise(salvos, {
    janela: new JanelaDoNavegador(),
    manetes: raiz.get(Manetes),
    abrirPainel: (projetor) => new PainelDaReprise(projetor),
    gravar(mesa) {
      const reprise = prepararReprise(raiz, mesa);
      // Uma reprise não desfaz nada, e as marcas do desfazer são o que mais pesa em cada pulo.
      const telas = [semDesfazer, ...modulos.reprise];
      return { comandos: reprise.comandos, montar: () => montar(reprise, telas) };
    },
  });
};

import { ContainerModule } from 'inversify';
import { ensinarJogada } from '../../../controller/wumboss/entrada/ensinarJogada';
import { confirmarAjuda } from '../../../controller/wumboss/pagina/confirmarAjuda';
import { INSTRUTOR, type Instrutor } from '../../../controller/wumboss/verbos/VerboDica';
import { nomeDaTecla } from '../../../view/comum/dom/teclas';
import { MarcaDaDica } from '../../../view/wumboss/cena/sinais/MarcaDaDica';
import { aparelhoEmUso } from '../../../view/wumboss/paineis/aparelhoEmUso';
import { OBSERVADOR } from '../../tokens';
import type { Extensao } from '../Extensao';

/** O botão e a tecla do comando `dica`, que na página marca a casa e diz o que apertar. */
export const instalar: Extensao = (pagina, { barra, modulos }) => {
  const instrutor: Instrutor = (comando) => {
    const mesa = pagina.emJogo;
    if (!mesa) return undefined;
    const licao = ensinarJogada(comando, mesa.partida.jogo, pagina.atalhosDasRegras, nomeDaTecla);
    mesa.obter(MarcaDaDica).marcar(licao.casa);
    const aparelho = aparelhoEmUso();
    return aparelho === 'comandos' ? undefined : `${licao.jogada} (${licao[aparelho]})`;
  };
  modulos.partida.push(
    new ContainerModule(({ bind }) => {
      bind(INSTRUTOR).toConstantValue(instrutor);
      bind(MarcaDaDica).toSelf();
      bind(OBSERVADOR).toService(MarcaDaDica);
    }),
  );

  const confirmar = confirmarAjuda(pagina, 'Pedir uma dica');
  barra.push({ nome: 'Dica', comando: 'dica', icone: 'dica', tecla: 'KeyH', confirmar });
  pagina.atalhos.push({ nome: 'Dica', comando: 'dica', teclas: ['KeyH'] });
};

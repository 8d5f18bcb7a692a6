import { ContainerModule } from 'inversify';
import { Manetes } from '../../../controller/entrada/manetes/Manetes';
import { JANELA } from '../../../controller/tokens';
import { acoesDoMenu } from '../../../controller/wumboss/pagina/perguntas/acoesDoMenu';
import { Assistente } from '../../../controller/wumboss/pagina/perguntas/Assistente';
import { atenderPrimeiro } from '../../../controller/wumboss/pagina/perguntas/atenderPrimeiro';
import { Alvos } from '../../../view/wumboss/cena/ponteiro/Alvos';
import { cartaoDaPergunta, cartaoDasAcoes } from '../../../view/wumboss/paineis/acoes/cartoes';
import { OBSERVADOR } from '../../tokens';
import type { Extensao } from '../Extensao';

const mira = new ContainerModule(({ bind }) => {
  bind(Alvos).toSelf();
  bind(OBSERVADOR).toService(Alvos);
});

/** O cartão Ações, e as perguntas que completam um comando: em uma lista, ou com a mira. */
export const instalar: Extensao = (pagina, { raiz, cartoes, arte, barra, modulos }) => {
  const enviar = (texto: string): void => pagina.enviar(texto);
  const listarAcoes = (): void => {
    const acoes = acoesDoMenu(pagina.acoes, pagina.atalhosDasRegras);
    cartoes.abrir(() => cartaoDasAcoes(acoes, enviar, cartoes.voltar));
  };
  const completar = (comeco: string): void => {
    const mesa = pagina.emJogo;
    if (!mesa) return;
    new Assistente(mesa.partida, enviar, {
      listar: (pergunta) => cartoes.abrir(() => cartaoDaPergunta(arte, pergunta, cartoes.voltar)),
      mirar: (pergunta) => mesa.obter(Alvos).abrir(pergunta),
    }).comecar(comeco);
  };

  pagina.verbos.push({
    nome: 'acoes',
    parametros: '[COMEÇO]',
    descricao: 'lista as ações, ou pergunta o que falta em um comando, como em "acoes largar"',
    ler: (palavras) => palavras,
    executar({ argumentos }) {
      pagina.emJogo?.obter(Alvos).desistir();
      if (argumentos.length === 0) listarAcoes();
      else completar(argumentos.join(' '));
    },
  });
  pagina.atalhos.push({ nome: 'Ações', comando: 'acoes', teclas: ['KeyQ'] });
  barra.push({ nome: 'Ações', comando: 'acoes', icone: 'acoes', tecla: 'KeyQ' });
  modulos.partida.push(mira);
  atenderPrimeiro(() => pagina.emJogo?.obter(Alvos).aberta, raiz.get(JANELA), raiz.get(Manetes));
};

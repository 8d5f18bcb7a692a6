import type { Submundo } from '../../../model/wumboss/Submundo';
import { cartaoDosSalvos } from '../../../view/wumboss/cartoes/cartaoDosSalvos';
import { Faixa } from '../../../view/wumboss/paineis/Faixa';
import type { Mesa } from '../../Mesa';
import { moduloDeSalvamento } from '../../wumboss/gravacao';
import { salvarJogo } from '../../wumboss/jogoSalvo';
import { aoSoltarArquivos, baixar, escolherArquivo } from '../../../view/comum/dom/arquivos';
import { pareceJogoSalvo } from '../../../controller/arquivos/lerBytes';
import type { Extensao } from '../Extensao';
import { moduloDoVerbo } from '../moduloDoVerbo';
import { lerTexto, nomeDoArquivo, tentar } from '../salvamento/arquivoDoJogo';
import { JogosSalvos } from '../salvamento/JogosSalvos';
import { listarSalvos, nomeDaPartida } from '../salvamento/listarSalvos';
import { oferecerReprise } from '../salvamento/oferecerReprise';

const NAO_ABRE = 'O jogo salvo não abre';

/** Salva a cada turno, continua de onde se parou, exporta, importa e passa reprises. */
export const instalar: Extensao = (pagina) => {
  // Cada teste de um mapa viraria mais um jogo salvo, e empurraria para fora os de verdade.
  if (pagina.ensaio) return;
  const { cartoes, menus, eventos } = pagina;
  const salvos = new JogosSalvos(pagina);
  const faixa = new Faixa();
  let emJogo: Mesa<Submundo> | undefined;

  const exportar = (): void =>
    tentar(cartoes, 'Não deu para salvar', () => {
      if (emJogo)
        baixar(
          nomeDoArquivo(emJogo.ajustes.semente, emJogo.partida.jogo.turno),
          salvarJogo(emJogo),
        );
    });
  const importar = (arquivo: File): void =>
    tentar(cartoes, NAO_ABRE, async () => salvos.abrir(await lerTexto(arquivo)));
  const haEstragado = (): boolean => salvos.guardadas.listar().some(({ problema }) => problema);

  pagina.visitar = (opcoes) => salvos.visitar(opcoes);
  pagina.modulos.push(
    moduloDoVerbo({
      nome: 'salvar',
      descricao: 'baixa a partida em um arquivo',
      executar: exportar,
    }),
    moduloDeSalvamento(salvos.guardadas, {
      get vaga() {
        return salvos.vaga;
      },
      aoGravar: (vaga) => {
        salvos.anotarVaga(vaga);
        faixa.esconder();
      },
      aoFalhar: () =>
        faixa.mostrar('O navegador não está salvando esta partida.', 'Salvar arquivo', exportar),
    }),
  );
  eventos.on('encerrou', () => faixa.esconder());
  eventos.on('comecou', (mesa) => {
    emJogo = mesa;
    const avisar = (texto: string): void => mesa.partida.publicar('avisou', { texto });
    const { turno } = mesa.partida.jogo;
    if (turno > 0) avisar(`Você está de volta, no turno ${turno}.`);
    else if (haEstragado())
      avisar('Há um jogo salvo que não abre. Veja o motivo em "Jogos salvos", no menu.');
  });
  aoSoltarArquivos((arquivo) => pareceJogoSalvo(arquivo) && importar(arquivo));

  menus.oferecer(['titulo'], 10, () => {
    const ultima = salvos.guardadas.listar().find(({ resumo }) => resumo?.situacao === 'jogando');
    if (!ultima?.resumo) return undefined;
    const detalhe = `${nomeDaPartida(ultima.resumo)}, turno ${ultima.resumo.turno}`;
    return {
      rotulo: 'Continuar',
      detalhe,
      fazer: () => tentar(cartoes, NAO_ABRE, () => salvos.continuar(ultima.id)),
    };
  });
  menus.oferecer(['titulo', 'pausa'], 56, () => {
    const acoes = [
      cartoes.voltar,
      { rotulo: 'Importar arquivo…', fazer: () => escolherArquivo('.json', importar) },
    ];
    return {
      rotulo: 'Jogos salvos',
      detalhe: haEstragado() ? 'há um que não abre' : undefined,
      discreta: true,
      fazer: () => cartoes.abrir(() => cartaoDosSalvos(listarSalvos(pagina, salvos), acoes)),
    };
  });
  menus.oferecer(['pausa', 'fim'], 57, () => ({
    rotulo: 'Salvar arquivo',
    discreta: true,
    fazer: exportar,
  }));
  oferecerReprise(pagina, salvos);
};

// O que se faz em cada parte do site. Os detalhes são com os testes de test/navegador.
import assert from 'node:assert/strict';
import { ler, RAIZ } from '../../ferramentas/sistema/arquivos';
import { procurarPartida } from '../navegador/jogador';
import { insistir, type Aba } from './Aba';

const BOTAO_DO_CARTAO = 'dialog[open] button';
const EDITOR = '.painel-de-codigo .cm-content';
const PREVIA = 'iframe[data-previa=atual]';

const cartao = (id: string) => `dialog[open][data-cartao=${id}]`;
const turnoDe = (aba: Aba) => aba.avaliar<string>(`$('[data-turno]').dataset.turno`);

/** A prévia é trocada a cada rodada, e por isso é procurada de novo a cada tentativa. */
function verNaPrevia(aba: Aba, expressao: string) {
  return insistir(expressao, () => aba.noQuadro(PREVIA, () => aba.avaliar(`!!(${expressao})`)));
}

async function comandar(aba: Aba, comandos: string[]) {
  for (const comando of comandos) {
    if (comando.startsWith('mover ')) {
      await aba.teclar(comando.slice('mover '.length));
      continue;
    }
    await aba.teclar('c');
    await aba.digitar(comando);
    await aba.teclar('Enter');
    if (await aba.avaliar(`document.activeElement.id === 'console'`)) await aba.teclar('Escape');
  }
}

/** Abre um jogo em tempo real, e espera o relógio dele andar. */
async function ligar(aba: Aba, trecho: string) {
  await aba.abrir(`jogar/index.html#jogo=${trecho}&semente=abc`);
  await aba.ver('dialog[open]');
  await aba.teclar('Enter');
  await aba.ver('[data-turno]:not([data-turno="0"])');
}

/** As paradas do passeio, pelo nome. `dist` é a pasta construída. */
export const PARADAS: Record<string, (aba: Aba, dist: string) => Promise<void>> = {
  async leitura(aba) {
    await aba.abrir('index.html');
    await aba.fotografar('inicio');
    await aba.clicar('.trocar-tema');
    await aba.clicar('a', 'Buscar');
    await aba.clicar('#consulta');
    await aba.digitar('família erros');
    await aba.ver('#resultados mark');
    await aba.ver('html[data-tema=escuro]');
    assert.doesNotMatch(await aba.avaliar('location.search'), /tema/);
    await aba.fotografar('busca');
    await aba.clicar('#resultados a', 'Arquitetura');
    await aba.ver('h2:target', 'A família de erros');
    await aba.fotografar('manual');
    await aba.imprimir('manual');
    await aba.clicar('.trocar-tema');
  },

  async api(aba) {
    await aba.abrir('api/index.html');
    await aba.clicar('#tsd-search-trigger');
    await insistir('a busca', async () => {
      await aba.teclar('Control+a');
      await aba.digitar('Sorteio');
      await aba.fotografar('api-busca');
      return aba.avaliar(`!!$('#tsd-search-results a')`);
    });
    await aba.clicar('#tsd-search-results a[href$=".Sorteio.html"]');
    await aba.ver('h1', 'Classe Sorteio');
    await aba.fotografar('api');
  },

  async wumboss(aba, dist) {
    const { semente, comandos } = procurarPartida(dist, 'vitoria');
    await aba.abrir('jogar/index.html');
    await aba.ver(cartao('estante'));
    await aba.fotografar('estante');
    await aba.abrir(`jogar/index.html#jogo=wumboss&semente=${semente}`);
    await aba.ver(cartao('historia'));
    await aba.teclar('Enter');
    await comandar(aba, comandos.slice(0, 30));
    await aba.fotografar('wumboss');
    const turno = await turnoDe(aba);
    const salvo = await aba.baixar(() => comandar(aba, ['salvar']));
    await aba.recarregar();
    await aba.ver(`[data-turno="${turno}"]`);

    await aba.avaliar('localStorage.clear()');
    await aba.abrir('jogar/index.html#jogo=wumboss&semente=outra&modo=expedicao');
    await aba.ver(cartao('historia'));
    await aba.teclar('Enter Espaço');
    await aba.fotografar('expedicao');
    await aba.teclar('Escape');
    await aba.fotografar('pausa');
    await aba.clicar(BOTAO_DO_CARTAO, 'Mais');
    await aba.clicar(BOTAO_DO_CARTAO, 'Jogos salvos');
    await aba.enviar('salvo.json', salvo, () => aba.clicar(BOTAO_DO_CARTAO, 'Importar'));
    await aba.ver(`[data-turno="${turno}"]`);
    // O robô jogou no Node: vencer com os comandos dele prova que as regras dão o mesmo aqui.
    await comandar(aba, comandos.slice(30));
    await aba.ver(cartao('vitoria'));
    await aba.fotografar('vitoria');
  },

  async cobrinha(aba) {
    await ligar(aba, 'cobrinha&velocidade=1');
    await aba.teclar('norte');
    await aba.fotografar('cobrinha');
    await aba.ver(cartao('derrota'));
    assert.ok(Number(await turnoDe(aba)) < 16, 'A cobra não virou, e só bateu no muro da frente.');
    await aba.fotografar('cobrinha-fim');
  },

  async pacgo(aba) {
    await ligar(aba, 'pacgo');
    await aba.teclar('oeste');
    await aba.fotografar('pacgo');
    await aba.teclar('Escape');
    const abrir = () => aba.clicar(BOTAO_DO_CARTAO, 'Abrir labirinto');
    await aba.enviar('beco.txt', '########\n#..PX#G#\n########', abrir);
    await insistir('a vitória', async () => {
      await aba.teclar('leste oeste', 700);
      return aba.avaliar(`!!$('[data-situacao=vitoria]')`);
    });
  },

  async ervas(aba) {
    await aba.abrir('jogar/index.html#jogo=ervas&fase=1');
    await aba.ver('dialog[open]');
    await aba.teclar('Enter');
    await aba.ver('.placar', 'Passos 0');
    await aba.fotografar('ervas');
    await aba.teclar('Escape');
    const abrir = () => aba.clicar(BOTAO_DO_CARTAO, 'Abrir ');
    await aba.enviar('horta.ber', '11111\n1PCE1\n11111', abrir);
    await aba.ver('.placar', 'Ervas 0/1');
    await aba.teclar('leste leste');
    await aba.ver(cartao('vitoria'));
  },

  async espaco(aba) {
    await ligar(aba, 'espaco');
    await aba.teclar('w+a Espaço', 400);
    await aba.fotografar('espaco');
    await aba.ver('.narrador:not(:empty)');
  },

  async oficina(aba) {
    await aba.abrir('tutorial/01-cai-no-buraco/index.html');
    await aba.clicar(EDITOR);
    await aba.teclar('Control+End');
    await aba.digitar("desenhar('ossos', 1, 1); naoExiste;");
    await aba.ver('.problemas', 'naoExiste');
    await aba.clicar('.conferencia button', 'Verificar');
    await aba.ver('[data-resultado=falhou]');
    await aba.fotografar('oficina-erro');

    await aba.clicar('button', 'Ver solução');
    await aba.fotografar('oficina-solucao');
    await aba.clicar('button', 'Usar solução');
    await aba.clicar(EDITOR);
    await aba.teclar('Control+End');
    await aba.digitar('// é meu');
    await verNaPrevia(aba, `$('[aria-label*="caiu no buraco"]')`);
    await aba.clicar('.conferencia button', 'Verificar');
    await aba.ver('[data-resultado=passou]');
    await aba.fotografar('oficina');
    await aba.imprimir('capitulo');
    await aba.recarregar();
    await aba.ver(EDITOR, '// é meu');

    await aba.clicar('label', 'Automático');
    await aba.clicar('.topo a', 'Tutorial');
    await aba.ver('a[data-capitulo="1"]', 'Concluído');
    await aba.fotografar('tutorial');
    await aba.clicar('a', 'Continuar de onde parei');
    await aba.ver('main[data-capitulo="2"]');
    await aba.ver(EDITOR, '// é meu');
    await aba.clicar('.nota input:not(:checked)');
    await aba.clicar('button', 'Meu progresso');
    await aba.fotografar('oficina-progresso');
    const baixar = () => aba.clicar(BOTAO_DO_CARTAO, 'Baixar o meu progresso');
    assert.match(await aba.baixar(baixar), /é meu/);
  },

  async 'oficina-inteira'(aba) {
    await aba.abrir('tutorial/22-o-wumboss/index.html');
    await aba.clicar('button', 'Ver solução');
    await aba.clicar('button', 'Usar solução');
    await aba.clicar('.conferencia button', 'Verificar');
    await aba.ver('[data-resultado=passou]');
    await verNaPrevia(aba, `$('dialog[open]')`);
    await aba.fotografar('oficina-22');
  },

  async laboratorio(aba) {
    await aba.abrir('criar/index.html');
    await aba.clicar('input[type=text], input:not([type])');
    await aba.digitar('Bicho de teste');
    await aba.fotografar('laboratorio-novo');
    await aba.teclar('Enter');
    await aba.ver(EDITOR, 'class BichoDeTeste');
    await verNaPrevia(aba, `$('[data-situacao=jogando]')`);
    await aba.fotografar('laboratorio');
    await aba.clicar('label', 'Desenho');
    await aba.clicar('.teclas-do-jogo');
    await insistir('a vitória', async () => {
      await aba.teclar('leste');
      return aba.noQuadro(PREVIA, () => aba.avaliar(`!!$('[data-situacao=vitoria]')`));
    });
    await aba.clicar('[role=application]', 'Desenho');
    await aba.fotografar('laboratorio-desenho');
    await aba.recarregar();
    await aba.ver(EDITOR, 'class BichoDeTeste');

    // O que foi criado aqui sai também no progresso baixado de outra página.
    await aba.abrir('tutorial/index.html');
    await aba.clicar('button', 'Meu progresso');
    const baixar = () => aba.clicar(BOTAO_DO_CARTAO, 'Baixar o meu progresso');
    assert.match(await aba.baixar(baixar), /class BichoDeTeste/);
  },

  async mapas(aba) {
    await aba.abrir('criar/index.html#aba=mapas');
    const sala = 'P;P;P;P;P\r\nP;@;_;_;P\r\nP;P;P;P;P';
    await aba.enviar('beco.csv', sala, () => aba.clicar('#aba-mapas button', 'Importar'));
    await aba.clicar('#aba-mapas label', 'Saída');
    await aba.clicar('.folha');
    await aba.ver('#aba-mapas .resumo', 'Pronto para jogar');
    await aba.fotografar('mapas');
    assert.match(await aba.baixar(() => aba.clicar('#aba-mapas button', 'Exportar')), />/);

    await aba.clicar('#aba-mapas button', 'Compartilhar');
    await aba.abrir(await aba.avaliar(`$('dialog[open] input').value`));
    await aba.clicar(BOTAO_DO_CARTAO, 'Jogar');
    const noJogo = (seletor: string) =>
      aba.noQuadro('iframe[title="O jogo"]', () => aba.ver(seletor));
    await noJogo(cartao('historia'));
    await aba.teclar('Enter leste');
    await noJogo('[data-situacao=vitoria]');
    await aba.fotografar('mapas-jogo');
  },

  async pessoas(aba) {
    await aba.abrir('tutorial/index.html');
    const progresso = ler(RAIZ, 'test/ferramentas/progresso/progresso-v1.json');
    await aba.enviar('progresso.json', progresso, () => aba.clicar('.de-fora button'));
    await aba.clicar(BOTAO_DO_CARTAO, 'Só quero ler');
    await aba.ver('.cracha', 'Conceição');
    await aba.abrir('criar/index.html#aba=mapas');
    await aba.ver('.avisos', 'só lendo o progresso de Conceição');
    await aba.fotografar('pessoas-leitura');
    await aba.clicar('.avisos button');
    await aba.ver('.cracha', 'Quem é você?');
    await aba.clicar('.cracha');
    await aba.digitar('Ana');
    await aba.teclar('Enter');
    await aba.abrir('tutorial/index.html');
    await aba.ver('.cracha', 'Ana');
  },

  async turma(aba) {
    await aba.abrir('turma/index.html');
    const progresso = ler(RAIZ, 'test/ferramentas/progresso/progresso-v1.json');
    await aba.enviar('progresso.json', progresso, () => aba.clicar('#escolher'));
    await aba.ver('tbody', 'Conceição');
    await aba.fotografar('turma');
    await aba.imprimir('turma');
    assert.match(await aba.baixar(() => aba.clicar('#baixar')), /Conceição/);
  },
};

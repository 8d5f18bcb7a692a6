import { comAtributos, criar } from '../../view/comum/dom/dom';
import { contar } from '../../view/comum/texto/frases';
import { Dialogo } from '../bancada/editor/Dialogo';
import type { PainelDeCodigo } from '../bancada/editor/PainelDeCodigo';
import { dobra, opcao } from '../bancada/editor/pecas';
import type { Partida } from './comeco/Partida';
import type { Trabalho } from './trabalho/Trabalho';
import type { Ensaios } from './Ensaios';

/** Os jeitos de passar um projeto para o capítulo de hoje, cada um já experimentado. */
export function abrirAtualizacao(
  trabalho: Trabalho,
  ensaios: Ensaios,
  codigo: PainelDeCodigo,
): void {
  const dialogo = new Dialogo('Passar para a versão nova');
  const { mudancasDoTutorial: mudancas, aprovado } = trabalho;
  const garantia = criar(
    'p',
    'nota',
    'Nada se perde: o projeto de agora vira uma cópia, em Recomeçar, e o que você concluiu continua concluído.',
  );
  const oQueMudou = dobra(
    `O tutorial mudou ${contar(mudancas.length, 'arquivo')} deste capítulo`,
    criar('ul', 'caminhos', ...mudancas.map((caminho) => criar('li', '', caminho))),
  );

  const botaoDe = (partida: Partida): HTMLElement => {
    const passar = (): void => {
      dialogo.fechar();
      codigo.arquivista.trocar(
        () => trabalho.atualizar(partida),
        'Pronto: o seu projeto passou para a versão nova. O nome, a figura e a sala têm arquivos só seus: procure "meu" e "minha" em Arquivos.',
      );
    };
    if (!partida.herdada) {
      return opcao('Com o código novo e os meus toques', partida.notas.join(' '), passar);
    }
    const certo = aprovado
      ? '✓ Já conferi: ele passa nas verificações.'
      : '✓ Já conferi: ele compila.';
    const resultado = partida.incerta
      ? '✗ Não consegui fazê-lo funcionar: deve sobrar algum erro para você consertar.'
      : certo;
    return opcao('Com o meu código', [...partida.notas, resultado].join(' '), passar);
  };

  const espera = criar('p', 'conferindo', 'Experimentando o seu código na versão nova…');
  dialogo.mostrar(garantia, comAtributos(espera, { role: 'status' }), oQueMudou);
  void dialogo.tentar(async () => {
    const partidas = await ensaios.atualizacoes();
    const botoes = partidas.sort((a, b) => Number(!!a.incerta) - Number(!!b.incerta)).map(botaoDe);
    espera.replaceWith(...botoes);
    botoes[0]?.focus();
  });
}

// Passa um capítulo começado para a edição de hoje, no mesmo ponto em que a pessoa estava.
import { Plano } from '../../../tutorial/projeto/apoio/Plano.js';
import { diferenca, type Projeto } from '../../bancada/projeto/Projeto';
import { contarFormas } from '../../bancada/projeto/linhas';
import { comOsToquesDela } from './comecar';
import type { Heranca } from './heranca';
import { citarArquivos } from './juntar';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import type { Partidas } from './Partida';
import { levarCodigo } from './transportar';

/** O código dela com as novidades e, para o caso de ele não funcionar, o nosso com os toques dela. */
export function atualizacoes(meu: Heranca, hoje: CapituloSemTexto): Partidas {
  const { capitulo, terminou } = meu;
  const passo = terminou ? capitulo.passos.length : passosDados(meu);
  const antigo = capitulo.passos[passo - 1]?.depois ?? capitulo.inicio;
  const chegouAoFim = passo === capitulo.passos.length;
  const dados = capitulo.passos.slice(0, passo).map(({ nome }) => nome);
  const emComum = hoje.passos.findIndex(({ nome }) => !dados.includes(nome));
  const passoNovo = chegouAoFim || emComum < 0 ? hoje.passos.length : emComum;
  const pontoDe = (n: number): Projeto => hoje.passos[n - 1]?.depois ?? hoje.inicio;

  const plano = new Plano((caminho) => meu.arquivos.get(caminho), { porTrechos: true });
  for (const [caminho, novo] of diferenca(antigo, pontoDe(passoNovo))) {
    plano.juntar(caminho, novo, [antigo.get(caminho)]);
  }
  const { projeto, conflitos } = levarCodigo(plano, antigo, pontoDe(passoNovo), meu);
  const trocados = `Onde você e o tutorial mexeram nas mesmas linhas, em ${citarArquivos(conflitos)}, ficam as nossas.`;
  const notas = ['O seu código recebe as novidades do tutorial.'];
  if (conflitos.length > 0) notas.push(trocados);

  // Para quem ainda não passou nas verificações, o nosso fim do capítulo seria a solução.
  const passoNosso = terminou ? passoNovo : Math.min(passoNovo, hoje.passos.length - 1);
  const ponto = terminou
    ? 'do fim do capítulo'
    : passoNosso > 0
      ? `até o passo ${passoNosso}`
      : 'do começo do capítulo';
  return [
    { projeto, notas, herdada: true, incerta: true },
    {
      ...comOsToquesDela(pontoDe(passoNosso), hoje, meu),
      notas: [`Entra o nosso código ${ponto}, com o seu nome, os seus desenhos e as suas salas.`],
    },
  ];
}

/** O passo depois do qual o projeto do tutorial mais se parece com o dela. */
function passosDados({ capitulo: { inicio, passos }, arquivos }: Heranca): number {
  const ensinados = [...new Set(passos.flatMap(({ mudancas }) => [...mudancas.keys()]))];
  const linhas = (projeto: Projeto): Set<string> =>
    new Set(
      ensinados.flatMap((nome) =>
        [...contarFormas(projeto.get(nome))].map(([forma, vezes]) => `${nome} ${forma} ${vezes}`),
      ),
    );
  const minhas = linhas(arquivos);
  const distancias = [inicio, ...passos.map(({ depois }) => depois)].map(linhas).map((nossas) => {
    const emComum = [...nossas].filter((linha) => minhas.has(linha)).length;
    return nossas.size + minhas.size - 2 * emComum;
  });
  return distancias.indexOf(Math.min(...distancias));
}

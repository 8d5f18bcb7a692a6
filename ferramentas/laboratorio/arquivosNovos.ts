import { citar } from '../../controller/palavras';
import type { Projeto } from '../bancada/projeto/Projeto';
import { conferirCaminhoNovo } from '../bancada/projeto/caminhos';
import { batizar } from './moldes/batizar';
import { MOLDES, type TipoDeMolde } from './moldes/moldes';
import { escreverSprite, preencherMolde } from './moldes/preencherMolde';
import { lerClasses, lerCriacoes, spriteDe } from './Criacao';
import { RETRATOS } from './desenho/retratos';
import type { Receita } from './Kit';

/**
 * Os arquivos de uma criação nova, com o da classe na frente, iguais aos de `npm run nova`.
 * @throws Error com a mensagem para a pessoa, se o nome não serve.
 */
export function arquivosDoMolde(tipo: TipoDeMolde, digitado: string, projeto: Projeto): Projeto {
  const molde = MOLDES[tipo];
  if (!digitado.trim()) throw new Error(`Falta o nome. Que tal ${molde.cartao[2]}?`);
  const nomes = batizar(digitado, lerCriacoes(projeto), molde);
  const novos = Object.values(preencherMolde(molde, nomes));
  if (novos.some(({ caminho }) => projeto.has(caminho))) {
    throw new Error(`O jogo já usa o nome ${citar(nomes.nome)}. Escolha outro.`);
  }
  for (const { caminho } of novos) conferirCaminhoNovo(caminho, projeto);
  return new Map(novos.map(({ caminho, texto }) => [caminho, texto]));
}

/** A classe de uma receita, seguida dos desenhos que o projeto ainda não tem. */
export function arquivosDaReceita({ arquivo, texto }: Receita, projeto: Projeto): Projeto {
  const arquivos = new Map([[arquivo, texto]]);
  for (const criacao of lerClasses(arquivo, texto)) {
    const [caminho, desenho] = [spriteDe(criacao.id), RETRATOS[criacao.id]];
    if (desenho && !projeto.has(caminho))
      arquivos.set(caminho, escreverSprite({ desenho }, criacao));
  }
  return arquivos;
}

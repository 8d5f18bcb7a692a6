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
 * A classe e o sprite de uma entidade nova, nesta ordem, iguais aos de `npm run nova`.
 * @throws Error com a mensagem para a pessoa, se o nome não serve.
 */
export function arquivosDoMolde(tipo: TipoDeMolde, digitado: string, projeto: Projeto): Projeto {
  if (!digitado.trim()) throw new Error('Falta o nome. Que tal Morcego, ou Espada de Fogo?');
  const nomes = batizar(digitado, lerCriacoes(projeto));
  const { classe, sprite } = preencherMolde(MOLDES[tipo], nomes);
  if (projeto.has(classe.caminho) || projeto.has(sprite.caminho)) {
    throw new Error(`O jogo já usa o nome ${citar(nomes.nome)}. Escolha outro.`);
  }
  conferirCaminhoNovo(classe.caminho, projeto);
  return new Map([classe, sprite].map(({ caminho, texto }) => [caminho, texto]));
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

import { escreverEndereco } from '../../controller/pagina/endereco';
import type { Ensaio } from '../../controller/pagina/ensaiar';
import { AventuraPronta } from '../../controller/wumboss/AventuraPronta';
import type { Projeto } from '../bancada/projeto/Projeto';

const AVENTURAS = 'data/aventuras/';

/** O jogo que, em vez de esperar uma mensagem do editor, já começa no mapa dele. */
export function projetoDoEnsaio(jogo: Projeto, ensaio: Ensaio): Projeto {
  // Sem `catch`, um erro ao abrir chega a quem cuida do quadro.
  const principal = `import { abrirPagina } from './abrirPagina';
abrirPagina(${JSON.stringify(ensaio)});`;
  return new Map([...jogo, ['src/navegador/principal.ts', principal]]);
}

/** O jogo com uma aventura só, e o fim de endereço que a abre. */
export function projetoDaAventura(
  jogo: Projeto,
  arquivo: string,
  texto: string,
): { projeto: Projeto; hash: string } {
  const outros = [...jogo].filter(([caminho]) => !caminho.startsWith(AVENTURAS));
  const { id } = new AventuraPronta(arquivo, texto);
  return {
    projeto: new Map([...outros, [AVENTURAS + arquivo, texto]]),
    hash: `${escreverEndereco('wumboss')}&aventura=${encodeURIComponent(id)}`,
  };
}

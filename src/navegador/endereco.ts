import { MAIOR_TEXTO } from '../../controller/arquivos/limites';
import { escreverEndereco, lerEndereco } from '../../controller/entrada/lerEndereco';
import { opcoesDe } from '../../controller/wumboss/ajustes';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import { novaSemente } from './novaSemente';
import type { Pagina } from './Pagina';

/** Abre o que o endereço pede, agora e sempre que ele mudar, e o mantém igual ao que está na tela. */
export function seguirEndereco(pagina: Pagina): void {
  let atual: string | undefined;
  const anotar = (trecho: string): void => {
    atual = trecho;
    history.replaceState(history.state, '', trecho);
  };
  pagina.eventos.on('comecou', ({ ajustes }) => anotar(escreverEndereco(opcoesDe(ajustes))));
  pagina.eventos.on('titulo', () => anotar('#jogo=wumboss'));
  pagina.eventos.on('cedeu', anotar);

  const abrir = (): void => {
    try {
      if (location.hash.length > MAIOR_TEXTO.endereco)
        throw new ErroDeOpcao('Ele é comprido demais.');
      if (pagina.desviar(location.hash)) return;
      const opcoes = lerEndereco(location.hash, novaSemente);
      if (opcoes) pagina.visitar(opcoes);
      else pagina.sair();
    } catch (erro) {
      if (!(erro instanceof ErroDeOpcao)) throw erro;
      if (atual === undefined) pagina.sair();
      else anotar(atual);
      pagina.cartoes.avisar('Este endereço não abre', erro.message);
    }
  };
  window.addEventListener('hashchange', abrir);
  abrir();
}

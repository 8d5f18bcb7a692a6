import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { desenharIcone } from '../../../view/comum/dom/icones';
import { tecla, teclaDeSinal } from '../../bancada/editor/pecas';
import type { Recado } from '../../bancada/editor/Recado';
import { arrumarNomeDeSala } from '../aventura/nomes';
import { comSala, salaDe } from '../aventura/Roteiro';
import { moverSala, removerSala, renomearSala } from '../aventura/salas';
import { comAventura, MAIOR_NOME, type Mapa } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { campo } from './pecas';
import { desenharPlanta } from './planta';

const SETAS = {
  antes:
    '......... ...#..... ..##..... .#######. ########. .#######. ..##..... ...#..... .........',
  depois:
    '......... .....#... .....##.. .#######. .######## .#######. .....##.. .....#... .........',
};

/** O que a ficha pede ao editor. */
export interface ArredoresDaFicha {
  /** Os campos do tamanho, que são os mesmos de qualquer mapa. */
  readonly tamanho: HTMLElement;
  /** Onde contar o que aconteceu. */
  readonly recado: Recado;
  /** Joga uma variante da aventura. */
  readonly jogar: (mapa: Mapa) => void;
}

/** Em uma aventura, o alto da coluna da direita: a planta, e tudo o que é só da sala aberta. */
export function criarFichaDaSala(prancheta: Prancheta, arredores: ArredoresDaFicha): HTMLElement {
  const planta = criar('div', 'planta');
  const nome = comAtributos(criar('input'), { maxlength: MAIOR_NOME, autocomplete: 'off' });
  const erro = comAtributos(criar('p', 'erro-do-dialogo'), { role: 'alert' });
  const texto = comAtributos(criar('textarea'), { rows: 3 });
  const mover = (passo: number) => (): void =>
    prancheta.editar((aventura) => moverSala(aventura, aventura.aberta + passo));
  const antes = teclaDeSinal(desenharIcone(SETAS.antes), 'Pôr a sala antes na lista', mover(-1));
  const depois = teclaDeSinal(desenharIcone(SETAS.depois), 'Pôr a sala depois na lista', mover(1));
  const apagar = tecla('Apagar', () => apagarSala(prancheta, arredores.recado));
  const testar = tecla('Jogar daqui', () => {
    const { mapa } = prancheta;
    if (mapa.aventura) arredores.jogar(comAventura(mapa, moverSala(mapa.aventura, 0)));
  });
  const medidas = criar('div', 'campo', campo('Nome da sala', nome));
  const ficha = criar(
    'div',
    'medidas',
    planta,
    medidas,
    erro,
    criar('div', 'campo', campo('Texto de chegada', texto)),
    criar(
      'div',
      'teclas',
      criar('span', 'ordem', 'Ordem', antes, depois),
      comAtributos(apagar, { 'aria-label': 'Apagar a sala' }),
      testar,
    ),
  );

  const atualizar = (): void => {
    const { aventura } = prancheta.mapa;
    ficha.hidden = !aventura;
    if (!aventura) return;
    if (!medidas.contains(arredores.tamanho)) medidas.append(arredores.tamanho);
    const [sala, { aberta, roteiro }] = [salaDe(aventura), aventura];
    preencher(
      planta,
      desenharPlanta(aventura, (indice) => prancheta.verSala(indice)),
    );
    // O espaço que a pessoa acabou de digitar ainda não faz parte do nome.
    if (arrumarNomeDeSala(nome.value) !== sala.nome) nome.value = sala.nome;
    if (texto.value !== sala.texto) texto.value = sala.texto;
    erro.textContent = '';
    comAtributos(antes, { 'aria-disabled': aberta === 0 });
    comAtributos(depois, { 'aria-disabled': aberta === roteiro.salas.length - 1 });
    comAtributos(apagar, { 'aria-disabled': roteiro.salas.length === 1 });
  };
  nome.addEventListener('input', () => {
    erro.textContent = '';
    try {
      prancheta.editar((aventura) => renomearSala(aventura, nome.value), 'nome da sala');
    } catch (recusa) {
      if (!(recusa instanceof ErroDeOpcao)) throw recusa;
      erro.textContent = recusa.message;
    }
  });
  texto.addEventListener('input', () =>
    prancheta.editar((aventura) => comSala(aventura, { texto: texto.value }), 'texto da sala'),
  );
  prancheta.eventos.on('mudou', atualizar);
  atualizar();
  return ficha;
}

function apagarSala(prancheta: Prancheta, recado: Recado): void {
  const { aventura } = prancheta.mapa;
  if (!aventura) return;
  if (aventura.roteiro.salas.length === 1)
    return recado.dizer('Uma aventura precisa de uma sala, pelo menos.');
  prancheta.editar(removerSala);
  recado.dizer(
    `Apaguei a sala "${salaDe(aventura).nome}", com as portas e os fios que chegavam a ela. Desfazer a traz de volta.`,
  );
}

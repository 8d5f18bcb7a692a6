import { comAtributos, criar } from '../../view/comum/dom/dom';
import { Dialogo } from '../bancada/editor/Dialogo';
import type { PainelDeCodigo } from '../bancada/editor/PainelDeCodigo';
import { opcao, quando } from '../bancada/editor/pecas';
import type { Comeco } from '../progresso/caderno/Caderno';
import type { Trabalho } from './trabalho/Trabalho';
import { abrirAtualizacao } from './abrirAtualizacao';
import type { Ensaios } from './Ensaios';

const COMECOS: Record<Comeco, [string, string]> = {
  'meu-codigo': ['Com o meu código', 'Como ficou no capítulo anterior, com os desenhos de lá.'],
  'meus-toques': [
    'Com o código do tutorial e os meus toques',
    'Ficam também os seus desenhos e os arquivos que você inventou, se não derem erro.',
  ],
  'do-zero': [
    'Só com o código do tutorial',
    'Os desenhos voltam a ser os nossos, e os arquivos que você inventou saem.',
  ],
};

const SEMPRE_FICAM =
  'O nome e a figura do herói, e as suas salas, ficam de qualquer jeito. ' +
  'Uma sala só muda nas casas em que o código não funcionaria com ela.';

/** Os jeitos de recomeçar o capítulo, e as cópias guardadas antes de cada troca. */
export function abrirRecomeco(trabalho: Trabalho, ensaios: Ensaios, codigo: PainelDeCodigo): void {
  const dialogo = new Dialogo('Recomeçar ou voltar atrás');
  const trocar = (fazer: () => void, recado: string): void => {
    dialogo.fechar();
    codigo.arquivista.trocar(fazer, recado);
  };
  const recomecar = async (comeco: Comeco): Promise<void> => {
    dialogo.mostrar(
      comAtributos(criar('p', 'conferindo', 'Preparando o código…'), { role: 'status' }),
    );
    const partida = await ensaios.partida(comeco);
    if (!dialogo.aberto) return;
    trocar(() => trabalho.recomecar(comeco, partida), 'O capítulo recomeçou.');
    codigo.recado.acrescentar(partida.notas.slice(1).join(' '));
  };
  const atualizar = (): void => {
    dialogo.fechar();
    abrirAtualizacao(trabalho, ensaios, codigo);
  };

  const comecos = trabalho.comecos.map((comeco) =>
    opcao(...COMECOS[comeco], () => void dialogo.tentar(() => recomecar(comeco))),
  );
  const copias = trabalho.copias.map(({ motivo, data, escrita }, indice) =>
    opcao(
      motivo,
      `${quando(data)} · ${escrita ? 'com o que você escreveu' : 'sem mudanças suas'}`,
      () => trocar(() => trabalho.restaurar(indice), 'A cópia voltou para o editor.'),
    ),
  );
  const mudou = trabalho.mudancasDoTutorial.length > 0;
  dialogo.mostrar(
    criar('p', 'nota', 'Nada se perde: antes de cada troca, o código de agora vira uma cópia.'),
    mudou && criar('h3', '', 'Este capítulo mudou depois que você o começou'),
    mudou && opcao('Passar para a versão nova', 'No mesmo ponto em que você está.', atualizar),
    criar('h3', '', 'Recomeçar este capítulo'),
    criar('p', 'nota', SEMPRE_FICAM),
    ...comecos,
    copias.length > 0 && criar('h3', '', 'Voltar a uma cópia'),
    ...copias,
  );
}

import { botao, criar } from '../../../view/paineis/dom';
import { Dialogo } from '../editor/Dialogo';
import type { PainelDeCodigo } from '../editor/PainelDeCodigo';
import type { Comeco, Trabalho } from '../progresso/tipos';

const COMECOS: Record<Comeco, [string, string]> = {
  'meu-codigo': ['Com o meu código', 'Do jeito que ele ficou no capítulo anterior.'],
  'meus-toques': [
    'Com o código do tutorial e os meus toques',
    'Um código que funciona, com os seus nomes, desenhos e salas.',
  ],
  'do-zero': ['Com o código do tutorial', 'Exatamente o que a lição espera encontrar.'],
};

/** Uma data como "25/12, 14:30". */
export function quando(data: string): string {
  const dois = '2-digit';
  return new Date(data).toLocaleString('pt-BR', {
    day: dois,
    month: dois,
    hour: dois,
    minute: dois,
  });
}

/** Um botão largo, com uma explicação embaixo do nome. */
export function opcao(nome: string, explicacao: string, fazer: () => void): HTMLButtonElement {
  return botao('tecla opcao', fazer, criar('b', '', nome), ' ', criar('small', '', explicacao));
}

/** Os jeitos de recomeçar o capítulo, e as cópias guardadas antes de cada troca. */
export function abrirRecomeco(trabalho: Trabalho, codigo: PainelDeCodigo): void {
  const dialogo = new Dialogo('Recomeçar ou voltar atrás');
  const trocar = (fazer: () => void, recado: string) => (): void => {
    dialogo.fechar();
    codigo.arquivista.trocar(fazer, recado);
  };

  const comecos = trabalho.comecos.map((comeco) =>
    opcao(
      ...COMECOS[comeco],
      trocar(() => trabalho.recomecar(comeco), 'O capítulo recomeçou.'),
    ),
  );
  const copias = trabalho.copias.map(({ motivo, data }, indice) =>
    opcao(
      motivo,
      quando(data),
      trocar(() => trabalho.restaurar(indice), 'A cópia voltou para o editor.'),
    ),
  );
  dialogo.mostrar(
    criar('p', 'nota', 'Nada se perde: antes de cada troca, o código de agora vira uma cópia.'),
    criar('h3', '', 'Recomeçar este capítulo'),
    ...comecos,
    copias.length > 0 && criar('h3', '', 'Voltar a uma cópia'),
    ...copias,
  );
}

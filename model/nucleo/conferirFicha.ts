import { ErroDeCatalogo } from './erros/ErroDeCatalogo';
import type { Ficha } from './Ficha';

/** Têm outro papel nos arquivos de sala: vagas de sorteio, separadores e a linha do tamanho. */
const SIMBOLOS_RESERVADOS = /[?!,;"\s\d]/;

/** Lança um {@link ErroDeCatalogo} que aponta o campo, se a ficha estiver mal preenchida. */
export function conferirFicha(ficha: Ficha): void {
  const exigir = (certo: boolean, campo: string, regra: string): void => {
    if (certo) return;
    throw new ErroDeCatalogo(`Na ficha de "${ficha.id}", o campo "${campo}" ${regra}.`);
  };
  const { id, nome, emoji, simbolo, frequencia = 0 } = ficha;

  exigir(/^[a-z][a-z\d_-]*$/.test(id || ''), 'id', 'deve vir em minúsculas, sem acento nem espaço');
  exigir(Boolean(nome), 'nome', 'não pode ficar vazio');
  exigir(Boolean(emoji), 'emoji', 'não pode ficar vazio');
  exigir(Number.isFinite(frequencia) && frequencia >= 0, 'frequencia', 'deve ser 0 ou mais');
  if (simbolo === undefined) return;
  exigir(simbolo.length === 1, 'simbolo', 'deve ter um só caractere (e emoji não serve)');
  exigir(!SIMBOLOS_RESERVADOS.test(simbolo), 'simbolo', `não pode ser "${simbolo}", já reservado`);
}

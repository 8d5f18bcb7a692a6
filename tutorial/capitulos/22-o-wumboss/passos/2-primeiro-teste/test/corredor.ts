import { lerSala } from '../controller/arquivos/lerSala';
import type { Submundo } from '../model/wumboss/Submundo';
import { Mesa } from '../src/Mesa';
import { criarRaiz } from '../src/raiz';
import { carregarCatalogo } from '../src/wumboss/conteudo';

/** Joga os comandos em uma sala de uma fileira só, como `@_g`, e devolve o jogo como ele ficou. */
export function corredor(desenho: string, ...comandos: string[]): Submundo {
  const parede = 'P'.repeat(desenho.length + 2);
  const texto = [parede, `P${desenho}P`, parede].map((linha) => [...linha].join(',')).join('\n');
  const sala = lerSala(texto, 'corredor.csv', carregarCatalogo()).planta;
  const sessao = { recomecar: () => {}, sair: () => {} };
  const mesa = new Mesa(criarRaiz(), { semente: 'teste', modo: 'classico', sala }, sessao);
  for (const comando of comandos) mesa.enviar(comando);
  return mesa.partida.jogo;
}

import { lerSala } from '../controller/arquivos/lerSala';
import type { Submundo } from '../model/wumboss/Submundo';
import { Mesa } from '../src/Mesa';
import { criarRaiz } from '../src/raiz';
import { cartucho } from '../src/wumboss/cartucho';
import { carregarCatalogo } from '../src/wumboss/conteudo';

/** Uma sala com estas fileiras, já cercada de paredes, depois destes comandos. */
export function jogar(
  fileiras: string[],
  comandos: string[] = [],
  semente = 'tatu',
): Mesa<Submundo> {
  const parede = 'P'.repeat((fileiras[0]?.length ?? 0) + 2);
  const linhas = [parede, ...fileiras.map((fileira) => `P${fileira}P`), parede];
  const texto = linhas.map((linha) => [...linha].join(',')).join('\n');
  const sala = lerSala(texto, 'verificacao.csv', carregarCatalogo()).planta;
  const sessao = { recomecar: () => {}, sair: () => {} };
  const mesa = new Mesa(criarRaiz(), cartucho, { semente, mapa: sala }, sessao);
  for (const comando of comandos) mesa.enviar(comando);
  return mesa;
}

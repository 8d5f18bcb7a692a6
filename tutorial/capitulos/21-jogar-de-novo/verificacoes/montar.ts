import type { Container, ContainerModule } from 'inversify';
import type { Submundo } from '../model/wumboss/Submundo';
import type { Mesa } from '../src/Mesa';

/** Troca o erro de um arquivo que ainda não carrega por uma dica. */
function dica(texto: string): (erro: Error) => never {
  return (erro) => {
    throw new Error(`${texto} (${erro.message})`);
  };
}

/** O contêiner raiz de quem aprende. */
export async function novaRaiz(): Promise<Container> {
  const { criarRaiz } = await import('../src/raiz').catch(
    dica('Não consegui abrir src/raiz.ts. Veja o passo 4.'),
  );
  return criarRaiz();
}

/** Uma mesa no modo clássico, e o que ela pediu à sessão. */
export async function novaMesa(
  semente: string,
  ...telas: ContainerModule[]
): Promise<{ mesa: Mesa<Submundo>; pedidos: string[] }> {
  const { Mesa } = await import('../src/Mesa').catch(
    dica('Não consegui abrir src/Mesa.ts. Veja o passo 8.'),
  );
  const { cartucho } = await import('../src/wumboss/cartucho');
  const pedidos: string[] = [];
  const sessao = { recomecar: () => pedidos.push('recomecar'), sair: () => pedidos.push('sair') };
  const mesa = new Mesa(await novaRaiz(), cartucho, { semente }, sessao, ...telas);
  return { mesa, pedidos };
}

// Só roda dentro do Vite, que sabe achar arquivos pelas pastas.
import { lerSala } from '../../../controller/arquivos/lerSala';
import type { Planta } from '../../../model/wumboss/Planta';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';

/** A planta de cada sala de `data/salas/`, pelo caminho a partir da raiz do projeto. */
export function lerSalasDoJogo(): Map<string, Planta> {
  const catalogo = carregarCatalogo();
  const arquivos = import.meta.glob<string>('../../../data/salas/*/*.csv', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const plantas = Object.entries(arquivos).map(([caminho, texto]) => {
    const arquivo = caminho.replace('../../../', '');
    return [arquivo, lerSala(texto, arquivo, catalogo).planta] as const;
  });
  return new Map(plantas);
}

import { Heroi } from '../entidades/herois/Heroi';
import type { Sala } from '../Sala';
import type { Terreno } from '../Terreno';
import type { Empacotador } from './Empacotador';
import type { RetratoDeEntidade, RetratoDeSala } from './Retrato';

/** O retrato de uma sala. O terreno vai como um desenho, que é pequeno e dá para ler. */
export function retratarSala(sala: Sala, empacotador: Empacotador): RetratoDeSala {
  const { numero, nome, lugar, visitada, celulas } = sala;
  const simbolos = new Map<string, string>();
  const terrenos: RetratoDeEntidade[] = [];
  const linhas: string[] = [];
  const vistas: string[] = [];

  for (let inicio = 0; inicio < celulas.valores.length; inicio += celulas.largura) {
    const fileira = celulas.valores.slice(inicio, inicio + celulas.largura);
    for (const { terreno } of fileira) {
      const retrato = empacotador.empacotarTerreno(terreno, numero);
      if (retrato) terrenos.push(retrato);
    }
    linhas.push(fileira.map(({ terreno }) => simboloDe(terreno, simbolos)).join(''));
    vistas.push(fileira.map(({ vista }) => (vista ? '1' : '0')).join(''));
  }

  const legenda = Object.fromEntries([...simbolos].map(([tipo, simbolo]) => [simbolo, tipo]));
  const ocupantes = sala.ocupantes.map((ocupante) =>
    ocupante instanceof Heroi ? 'heroi' : empacotador.empacotar(ocupante, numero),
  );
  const desenho = { legenda, linhas, vistas };
  return {
    numero,
    nome,
    lugar,
    visitada,
    ...desenho,
    terrenos,
    ocupantes,
    ...empacotador.fechar(),
  };
}

/** O símbolo da ficha ou, se ela não tem, o primeiro caractere vago a partir do `1`. */
function simboloDe({ ficha }: Terreno, simbolos: Map<string, string>): string {
  const conhecido = simbolos.get(ficha.id);
  if (conhecido) return conhecido;
  const usados = new Set(simbolos.values());
  let simbolo = ficha.simbolo ?? '1';
  while (usados.has(simbolo)) simbolo = String.fromCharCode(simbolo.charCodeAt(0) + 1);
  simbolos.set(ficha.id, simbolo);
  return simbolo;
}

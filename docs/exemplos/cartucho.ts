// O cartucho de um jogo novo
// Exemplo de src/fliperama/Cartucho: criar, desenhar
// Vai em src/pescaria/
import { Sorteio } from '../../model/nucleo/Sorteio';
import type { Cartucho } from '../../src/fliperama/Cartucho';
import { Pescaria } from './Pescaria';

/** Faz funcionar `wumboss jogar pescaria`. As regras são o exemplo de `JogoEmTempoReal`. */
export const cartucho: Cartucho<Pescaria, string> = {
  id: 'pescaria',
  nome: 'Pescaria',
  opcoes: [],
  verbos: [{ nome: 'puxar', descricao: 'puxa a linha' }],
  // O mapa é uma fileira de ondas: cada ~ é um tique de espera.
  formato: {
    nome: 'rio',
    extensoes: ['.rio'],
    ler(texto, revisao) {
      const ondas = texto.trim();
      if (!/^~+$/.test(ondas)) revisao.desistir({ linha: 1, coluna: 1 }, 'Um rio só tem ~.');
      return ondas;
    },
    linhas: (ondas) => [ondas],
    reconhece: (texto) => texto.startsWith('~'),
  },

  criar({ semente, mapa }) {
    return new Pescaria(mapa?.length ?? new Sorteio(semente).inteiro(2, 6));
  },

  desenhar(jogo) {
    return jogo.mordendo ? 'A boia afundou!' : 'A boia balança na água.';
  },
};

// O worker que tem o TypeScript. A página liga dois: um traduz e o outro confere os tipos.
import { expose } from 'comlink';
import { mudar, type Mudancas, type Projeto } from '../../projeto/Projeto';
import { Tradutor } from '../traducao/Tradutor';
import { Consultor } from './Consultor';
import { falarPortugues } from '../mensagens/falarPortugues';

let projeto: Projeto = new Map();
let ajudante: object = {};

const servicos = {
  ser(papel: 'tradutor' | 'consultor', dados: string): void {
    ajudante = new (papel === 'tradutor' ? Tradutor : Consultor)(JSON.parse(dados));
  },

  /** Chama um método do ajudante, com o projeto como primeiro argumento. */
  pedir(mudancas: Mudancas, metodo: string, argumentos: unknown[]): unknown {
    projeto = mudar(projeto, mudancas);
    return Reflect.get(ajudante, metodo).call(ajudante, projeto, ...argumentos);
  },
};

/** O que a página pode pedir a este worker. */
export type Servicos = typeof servicos;

falarPortugues();
expose(servicos);

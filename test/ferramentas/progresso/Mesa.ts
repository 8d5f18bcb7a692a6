import { ler } from '../../../ferramentas/sistema/arquivos';
import { textoDaBase } from '../../../ferramentas/site/tutorial/baseDaVersao1';
import { conferirTipos } from '../../../ferramentas/capitulos/conferirTipos';
import type { Tutorial } from '../../../ferramentas/capitulos/pacoteDeCapitulos';
import type { Veredito } from '../../../ferramentas/bancada/motor/Motor';
import type { Projeto } from '../../../ferramentas/bancada/projeto/Projeto';
import { Ensaios } from '../../../ferramentas/oficina/Ensaios';
import { novoCaderno, type Caderno } from '../../../ferramentas/progresso/caderno/Caderno';
import { escreverCaderno, lerCaderno } from '../../../ferramentas/progresso/formato/formato';
import { situacaoDe } from '../../../ferramentas/progresso/caderno/situacao';
import { Trabalho } from '../../../ferramentas/oficina/trabalho/Trabalho';
import { lerBase } from '../../../ferramentas/progresso/formato/versao1/base';

let base;
export const buscarBase = async () => (base ??= lerBase(textoDaBase()));

/** Um progresso que a oficina da versão 1 escreveu. Esses arquivos nunca mudam. */
export const textoAntigo = (nome: string) => ler(import.meta.dirname, `progresso-v1-${nome}.json`);

/** Um caderno só na memória. */
export class Mesa {
  constructor(
    readonly tutorial: Tutorial,
    public caderno = novoCaderno(),
  ) {}

  anotar(caderno: Caderno): void {
    this.caderno = caderno;
  }

  abrir(numero: number): Trabalho {
    const capitulo = this.tutorial.capitulos.find((um) => um.numero === numero)!;
    return new Trabalho(capitulo, this.tutorial, this);
  }

  /** O que o índice diz de um capítulo. */
  situacao(numero: number): string | undefined {
    const folha = Object.values(this.caderno.capitulos).find((uma) => uma.numero === numero);
    return folha && situacaoDe(folha).frase;
  }

  /** O mesmo progresso, levado em um arquivo a outro computador. */
  async levar(tutorial = this.tutorial): Promise<Mesa> {
    return new Mesa(tutorial, await lerCaderno(escreverCaderno(this.caderno), buscarBase));
  }
}

/** Os ensaios da página, com o compilador de verdade. O que compila passa nas verificações. */
export function ensaiar(trabalho: Trabalho): Ensaios {
  const ehDoProjeto = ([caminho]: [string, string]) => !caminho.startsWith('verificacoes/');
  const verificar = async (projeto: Projeto): Promise<Veredito> => {
    const [[erro]] = await conferirTipos([new Map([...projeto].filter(ehDoProjeto))]);
    const problema = erro && { ...erro, inicio: 0, fim: 0, deEscrita: false };
    const testes = erro ? [] : [{ arquivo: '', nome: 'compila', passou: true }];
    return { passou: !erro, problema, testes, registros: [] };
  };
  return new Ensaios(trabalho, { verificar });
}

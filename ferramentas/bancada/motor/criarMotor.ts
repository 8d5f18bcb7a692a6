import { diferenca, type Projeto } from '../projeto/Projeto';
import { resumirFalha } from './execucao/falhas';
import type { Compilador, Motor, Problema } from './Motor';
import { Operario } from './ponte/Operario';
import { paginaAvulsa } from './ponte/paginaAvulsa';
import { Pecas } from './ponte/Pecas';
import { PreviaEmQuadros } from './ponte/PreviaEmQuadros';
import { verificar } from './ponte/verificar';
import type { Consultor } from './tipos/Consultor';
import type { Tradutor } from './traducao/Tradutor';

/**
 * Cria o motor. Nada é carregado até o primeiro pedido.
 * @param pasta - O endereço de `oficina/` a partir da página, como `../../oficina/`.
 */
export function criarMotor(pasta: string): Motor {
  const pecas = new Pecas(pasta);
  const tradutor = new Operario<Tradutor>(pecas, 'tradutor');
  const consultor = new Operario<Consultor>(pecas, 'consultor');
  let imagem: Promise<unknown> | undefined;
  let conferindo: Promise<Problema[]> | undefined;
  let naFila: Promise<Problema[]> | undefined;
  let maisNovo: Projeto;
  let confiavel: Projeto | undefined;

  const conferir = (projeto: Projeto): Promise<Problema[]> =>
    consultor.pedir('problemas', projeto, confiavel && diferenca(projeto, confiavel));

  const compilador: Compilador = {
    problemas(projeto) {
      maisNovo = new Map(projeto);
      // Em uma máquina de um núcleo só, conferir os tipos agora atrasaria a imagem.
      return (naFila ??= Promise.allSettled([imagem, conferindo]).then(() => {
        naFila = undefined;
        return (conferindo = conferir(maisNovo));
      }));
    },
    sugerir: (...pergunta) => consultor.pedir('sugerir', ...pergunta),
    descrever: (...pergunta) => consultor.pedir('descrever', ...pergunta),
    definicao: (...pergunta) => consultor.pedir('definicao', ...pergunta),
  };

  return {
    compilador,

    aquecer() {
      // Uma falha reaparece no primeiro pedido de verdade, que tem a quem contá-la.
      void Promise.allSettled([
        tradutor.pedir('adiantar', new Map()),
        pecas.texto('quadro'),
        pecas.texto('bibliotecas'),
      ]);
    },

    confiar(projeto) {
      confiavel = projeto;
    },

    criarPrevia: (elemento, ouvintes = {}) =>
      new PreviaEmQuadros(
        elemento,
        ouvintes,
        pecas,
        (projeto) => tradutor.pedir('jogo', projeto),
        (desfecho) => (imagem = desfecho),
      ),

    async verificar(projeto, testes, sinal) {
      const abortou = new Promise<never>((_, abortar) => {
        if (sinal?.aborted) abortar(sinal.reason);
        sinal?.addEventListener('abort', () => abortar(sinal.reason));
      });
      const preparo = Promise.all([conferir(projeto), tradutor.pedir('testes', projeto, testes)]);
      const [[problema], programa] = await Promise.race([abortou, preparo]);
      // Como no projeto local, só se confere um código que compila.
      if (problema) return { passou: false, problema, testes: [], registros: [] };
      return verificar(pecas, programa, abortou);
    },

    async empacotar(projeto, { hash } = {}) {
      const programa = await tradutor.pedir('jogo', projeto);
      if ('mensagem' in programa) throw new Error(resumirFalha(programa));
      const [bibliotecas, partida, licencas] = await Promise.all([
        pecas.texto('bibliotecas'),
        pecas.texto('avulso'),
        pecas.texto('licencas'),
      ]);
      return paginaAvulsa(programa, JSON.parse(bibliotecas), partida, hash) + licencas;
    },
  };
}

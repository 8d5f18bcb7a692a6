import type { Motor, Teste } from '../../bancada/motor/Motor';
import type { Projeto } from '../../bancada/projeto/Projeto';
import type { Kit } from '../Kit';
import type { Pedido } from '../quadro/Pedido';
import { ehTeste } from '../trabalho/testes';
import { localizarFalha } from './localizarFalha';

/** Ficam só as extensões que servem à luta, ou que ocupam teclas. As outras só a atrasariam. */
const DISPENSADAS =
  /^src\/navegador\/extensoes\/(?!(acoes|comuns\/som|conversa|defeitos|desfazer|dica|mapaGrande|modoTexto)\.)/;

/** O projeto que roda no quadro: o jogo, com a arena e o inspetor. */
export function projetoDaArena(projeto: Projeto, quadro: Kit['quadro'], pedido: Pedido): Projeto {
  const principal = `import { abrirArena } from '../../ferramentas/laboratorio/quadro/abrirArena';
abrirArena(${JSON.stringify(pedido)});`;
  return new Map([
    ...[...projeto].filter(([arquivo]) => !DISPENSADAS.test(arquivo)),
    ...Object.entries(quadro),
    ['src/navegador/principal.ts', principal],
  ]);
}

/**
 * O motor da oficina, ajustado ao laboratório. Só a prévia ganha a arena: `empacotar` dá o jogo puro.
 * @param comArena - Faz do projeto o que roda no quadro.
 * @param meus - Os arquivos de quem cria, onde as falhas são procuradas.
 */
export function motorDoLaboratorio(
  motor: Motor,
  comArena: (projeto: Projeto) => Projeto,
  meus: () => Projeto,
): Motor {
  return {
    ...motor,
    async verificar(...pedido) {
      const veredito = await motor.verificar(...pedido);
      const testes = veredito.testes.map((teste) => apontar(teste, meus()));
      return { ...veredito, testes };
    },
    criarPrevia(elemento, ouvintes) {
      const previa = motor.criarPrevia(elemento, {
        ...ouvintes,
        aoFalhar: (falha) => ouvintes?.aoFalhar?.(localizarFalha(falha, meus())),
      });
      return {
        rodar: (projeto) => previa.rodar(comArena(projeto)),
        travouAntes: (projeto) => previa.travouAntes(comArena(projeto)),
        focar: () => previa.focar(),
        parar: () => previa.parar(),
      };
    },
  };
}

/** Se um teste parou dentro do jogo, a linha que interessa é a da classe que o levou até lá. */
function apontar(teste: Teste, meus: Projeto): Teste {
  const { explicacao: mensagem = '', pilha = [] } = teste;
  const classes = new Map([...meus].filter(([arquivo]) => !ehTeste(arquivo)));
  const [achado] = localizarFalha({ tipo: 'erro', mensagem, pilha }, classes).pilha;
  const noTeste = pilha.find(({ arquivo }) => arquivo === teste.arquivo);
  return { ...teste, lugar: achado && classes.has(achado.arquivo) ? achado : (noTeste ?? achado) };
}

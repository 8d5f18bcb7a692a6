import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import * as bagagem from './bagagem.js';
import { explicarFalha } from './explicarFalha.js';
import { Plano } from './Plano.js';
import { desfazerInterrompidas, ProjetoOcupado, sozinho } from './troca.js';

/**
 * `npm run prontos N P`: traz os arquivos que chegam no meio de um capítulo, com um passo.
 * @param {string[]} palavras O capítulo e o passo.
 * @returns {boolean} Se deu certo.
 */
export function trazerProntos([numero, passo = '']) {
  return sozinho((pasta) => {
    const capitulo = bagagem.capituloAtual();
    if (!capitulo || capitulo !== bagagem.acharCapitulo(numero)) {
      const onde = capitulo?.numero ?? 'desconhecido';
      console.error(`Este projeto está no capítulo ${onde}. Confira o comando no texto.`);
      return false;
    }
    if (!Object.hasOwn(capitulo.prontos, passo)) {
      console.error(`O passo "${passo}" do capítulo ${numero} não traz arquivos prontos.`);
      return false;
    }
    if (!trazer(pasta, capitulo, [passo])) {
      console.log(`Os arquivos do passo ${passo} já estão no projeto, e não mudei nada.`);
      console.log('Para receber um deles de novo, apague-o e repita o comando.');
    }
    return true;
  });
}

/** Se o seu código já importa um arquivo pronto que você não trouxe, traz os que ficaram para trás. */
export function trazerProntosEsquecidos() {
  try {
    desfazerInterrompidas();
    if (passosEsquecidos().length === 0) return;
    sozinho((pasta) => {
      const capitulo = bagagem.capituloAtual();
      if (capitulo) trazer(pasta, capitulo, passosEsquecidos());
    });
  } catch (erro) {
    // O jogo ligado passa por aqui a cada arquivo que outro terminal troca, e não pode cair.
    if (!(erro instanceof ProjetoOcupado)) console.error(explicarFalha(erro));
  }
}

/**
 * Um arquivo que já chegou fica como está, com tudo o que se fez nele depois.
 * @param {string} pasta A pasta de troca.
 * @param {bagagem.Capitulo} capitulo
 * @param {string[]} passos
 * @returns {boolean} Se faltava algum.
 */
function trazer(pasta, capitulo, passos) {
  const plano = new Plano();
  for (const passo of passos) {
    const daqui = { ...capitulo, inicio: {}, passos: capitulo.passos.slice(Number(passo) - 1) };
    for (const [arquivo, numero] of Object.entries(capitulo.prontos[passo] ?? {})) {
      const nosso = bagagem.texto(numero) ?? '';
      const versoes = bagagem.versoesDe(capitulo, arquivo);
      const partida = plano.versaoDePartida(arquivo, versoes);
      const jaChegou = [nosso, ...bagagem.versoesDe(daqui, arquivo)].includes(partida ?? '');
      if (!jaChegou) plano.juntar(arquivo, nosso, versoes);
    }
  }
  if (plano.mudancas.size === 0) return false;
  const ultimo = passos.at(-1);
  const comando = `npm run prontos ${capitulo.numero} ${ultimo}`;
  plano.cumprir(pasta, comando, `capitulo-${capitulo.numero}-passo-${ultimo}`);
  console.log(`Trouxe os arquivos do passo ${ultimo}.`);
  return true;
}

/** Os passos com arquivos prontos, até o último que traz um que o código importa e não tem. */
function passosEsquecidos() {
  const passos = Object.entries(bagagem.capituloAtual()?.prontos ?? {});
  const faltam = passos.length > 0 ? importados().filter((arquivo) => !existsSync(arquivo)) : [];
  const ondeChegam = faltam.map((falta) => passos.findIndex(([, arquivos]) => falta in arquivos));
  return passos.slice(0, Math.max(-1, ...ondeChegam) + 1).map(([passo]) => passo);
}

function importados() {
  return bagagem
    .listar()
    .filter((arquivo) => arquivo.endsWith('.ts'))
    .flatMap((arquivo) =>
      [...readFileSync(arquivo, 'utf8').matchAll(/from ['"](\.[^'"]+)['"]/g)].map(([, destino]) =>
        posix.join(posix.dirname(arquivo), `${destino}.ts`),
      ),
    );
}

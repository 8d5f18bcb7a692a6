// Troca vários arquivos de uma vez: ou todos, ou nenhum.
//
// Tudo o que ocupa espaço é escrito antes, em uma pasta `.troca-…`. Depois os arquivos só mudam de
// nome: o antigo entra nela, e o novo sai. Enquanto o diário dela existir, dá para voltar atrás.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname } from 'node:path';

/**
 * @typedef {{ comando: string, arquivos: { arquivo: string, resumo?: string }[] }} Diario
 *   Um arquivo sem `resumo` é apagado.
 */

const PASTA_DE_TROCA = /^\.troca-(\d+)-/;
/** Depois de religar o computador, o número de um processo morto pode ser o de outro, vivo. */
const ABANDONO_EM_MS = 2 * 60_000;

/** Outro terminal está no meio de uma troca. */
export class ProjetoOcupado extends Error {}

/** Se um comando foi interrompido no meio de uma troca, devolve o projeto ao que era antes dele. */
export function desfazerInterrompidas() {
  for (const abandonada of pastasDeTroca().filter((pasta) => !temDono(pasta))) {
    // Mudar o nome é tomar posse: dois terminais não desfazem a mesma troca.
    const pasta = abandonada.replace(PASTA_DE_TROCA, `.troca-${process.pid}-`);
    fs.utimesSync(abandonada, new Date(), new Date());
    fs.renameSync(abandonada, pasta);
    const comando = desfazer(pasta);
    if (comando) console.log(`"${comando}" tinha parado no meio. Desfiz o que ele começou.`);
  }
}

/**
 * Faz algo sem que outro terminal troque arquivos ao mesmo tempo.
 * @template T
 * @param {(pasta: string) => T} fazer Recebe a pasta que {@link trocar} pede.
 * @throws {ProjetoOcupado}
 */
export function sozinho(fazer) {
  desfazerInterrompidas();
  const pasta = fs.mkdtempSync(`.troca-${process.pid}-`);
  try {
    if (pastasDeTroca().length > 1) throw new ProjetoOcupado();
    return fazer(pasta);
  } finally {
    desfazer(pasta);
  }
}

/**
 * @param {string} pasta A que {@link sozinho} deu.
 * @param {object} troca
 * @param {string} troca.comando Para dizer o que foi desfeito, se for o caso.
 * @param {Map<string, string | undefined>} troca.mudancas O texto novo de cada arquivo, ou nada.
 * @param {string} troca.copia A pasta, ainda livre, que fica com o projeto de antes.
 * @param {string[]} troca.copiar Os arquivos que vão para ela.
 * @param {string} troca.relatorio Fica junto deles.
 */
export function trocar(pasta, { comando, mudancas, copia, copiar, relatorio }) {
  for (const arquivo of copiar) {
    gravar(`${pasta}/copia/${arquivo}`, fs.readFileSync(arquivo), mudancas.has(arquivo));
    fs.utimesSync(pasta, new Date(), new Date());
  }
  gravar(`${pasta}/copia/O-QUE-MUDOU.txt`, relatorio);
  const arquivos = [...mudancas].map(([arquivo, texto], i) => {
    if (texto !== undefined) gravar(`${pasta}/novo-${i}`, texto);
    return { arquivo, resumo: texto === undefined ? undefined : resumir(texto) };
  });
  gravar(`${pasta}/rascunho.json`, JSON.stringify({ comando, arquivos }));
  fs.renameSync(`${pasta}/rascunho.json`, `${pasta}/diario.json`);

  for (const [i, { arquivo, resumo }] of arquivos.entries()) {
    if (fs.existsSync(arquivo)) fs.renameSync(arquivo, `${pasta}/antigo-${i}`);
    if (resumo) mover(`${pasta}/novo-${i}`, arquivo);
  }
  mover(`${pasta}/copia`, copia);
  fs.unlinkSync(`${pasta}/diario.json`);
}

/**
 * Um nome de pasta que ainda não existe dentro de `copias/`.
 * @param {string} nome
 */
export function copiaLivre(nome) {
  let pasta = `copias/${nome}`;
  for (let vez = 2; fs.existsSync(pasta); vez++) pasta = `copias/${nome}-${vez}`;
  return pasta;
}

/** Diz se há uma troca pela metade: a de outro terminal, ou uma que não se pôde desfazer. */
export function haTrocaPelaMetade() {
  return pastasDeTroca().some((pasta) => fs.existsSync(`${pasta}/diario.json`));
}

/**
 * Refaz o caminho de trás para a frente, e apaga a pasta. Pode ser interrompida e chamada de novo.
 * @param {string} pasta
 * @returns {string | undefined} O comando desfeito, se ele chegou a mexer no projeto.
 */
function desfazer(pasta) {
  const caminho = `${pasta}/diario.json`;
  /** @type {Diario | undefined} */
  const diario = fs.existsSync(caminho) ? JSON.parse(fs.readFileSync(caminho, 'utf8')) : undefined;
  const resgate = copiaLivre('depois-da-interrupcao');
  /** @param {string} arquivo A pessoa mexeu nele entre a interrupção e agora. */
  const resgatar = (arquivo) => {
    mover(arquivo, `${resgate}/${arquivo}`);
    console.log(`O que você escreveu em ${arquivo} depois da interrupção ficou em ${resgate}.`);
  };

  for (const [i, { arquivo, resumo }] of [...(diario?.arquivos ?? []).entries()].reverse()) {
    const [novo, antigo] = [`${pasta}/novo-${i}`, `${pasta}/antigo-${i}`];
    if (resumo && !fs.existsSync(novo)) {
      if (fs.existsSync(arquivo) && resumir(fs.readFileSync(arquivo)) !== resumo) resgatar(arquivo);
      if (fs.existsSync(arquivo)) fs.renameSync(arquivo, novo);
      else gravar(novo, '');
    }
    if (!fs.existsSync(antigo)) continue;
    if (fs.existsSync(arquivo)) resgatar(arquivo);
    mover(antigo, arquivo);
  }
  if (diario) fs.unlinkSync(caminho);
  try {
    fs.rmSync(pasta, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Sem o diário, o que sobrou não vale nada, e o próximo comando tenta apagar de novo.
  }
  return diario?.comando;
}

function pastasDeTroca() {
  return fs.readdirSync('.').filter((nome) => PASTA_DE_TROCA.test(nome));
}

/** @param {string} pasta */
function temDono(pasta) {
  const dono = Number(PASTA_DE_TROCA.exec(pasta)?.[1]);
  try {
    // O sinal 0 não faz nada ao processo: só pergunta se ele existe.
    const vivo = dono !== process.pid && process.kill(dono, 0);
    return vivo && Date.now() - fs.statSync(pasta).mtimeMs < ABANDONO_EM_MS;
  } catch {
    return !fs.existsSync(pasta);
  }
}

/**
 * @param {string} arquivo
 * @param {string | Uint8Array} conteudo
 * @param {boolean} flush Espera o disco, para que o arquivo resista a uma queda de energia.
 */
function gravar(arquivo, conteudo, flush = true) {
  fs.mkdirSync(dirname(arquivo), { recursive: true });
  fs.writeFileSync(arquivo, conteudo, { flush });
}

/**
 * @param {string} origem
 * @param {string} destino
 */
function mover(origem, destino) {
  fs.mkdirSync(dirname(destino), { recursive: true });
  fs.renameSync(origem, destino);
}

/** @param {string | Uint8Array} conteudo */
function resumir(conteudo) {
  return createHash('sha256').update(conteudo).digest('hex');
}

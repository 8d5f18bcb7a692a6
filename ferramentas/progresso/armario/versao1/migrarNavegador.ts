// Traz para a gaveta o que a versão 1 deixou no localStorage. Uma chave antiga só é apagada depois
// que a cópia nova foi gravada, e por isso uma migração interrompida continua na visita seguinte.
import type { Armario } from '../Armario';
import { apagarSeIgual, type Bilhetes } from '../../gaveta/bilhetes';
import { novoCaderno, type Caderno } from '../../caderno/Caderno';
import { SEM_CRIACOES } from '../../caderno/criacoes';
import { etiquetar } from '../Ficheiro';
import type { Gaveta } from '../../gaveta/Gaveta';
import { juntarCriacoes } from '../../juncao/juntarCriacoes';
import { ErroDeBase } from '../../formato/versao1/base';
import { CHAVES_ANTIGAS, lerCriacoesAntigas } from './criacoesAntigas';

const PESSOA = 'wumboss:oficina:progresso:pessoa:';
const VEZ = 'wumboss:oficina:progresso:vez';
const AVISADO = 'wumboss:oficina:ilegiveis-avisados';
/** Como começa, na gaveta, o lugar de quem veio da versão 1. */
const ANTIGA = 'antiga-';

/** Migra o progresso de cada pessoa. Dá `false` se falta o pedaço do site que serve para isso. */
export async function migrarPessoas(armario: Armario): Promise<boolean> {
  try {
    await trazerPessoas(armario);
    return true;
  } catch (erro) {
    if (!(erro instanceof ErroDeBase)) throw erro;
    armario.recados.add(`O progresso que está neste navegador ${erro.message}`);
    return false;
  }
}

async function trazerPessoas(armario: Armario): Promise<void> {
  const { fichario, vez } = armario;
  const { gaveta } = fichario.dono;
  const pessoas = await gaveta.lerBilhetes('localStorage', PESSOA);
  if (Object.keys(pessoas).length === 0) return;
  const [daVez] = ((await gaveta.lerBilhetes('localStorage', VEZ))[VEZ] ?? '1').split(' ');
  const [quemUsa] = await Promise.all([vez.pessoa(), fichario.sincronizar()]);
  const semDono = !fichario.pessoas.some(({ id }) => id === quemUsa);
  let todas = true;

  for (const [chave, texto] of Object.entries(pessoas)) {
    const numero = chave.slice(PESSOA.length);
    const caderno = await fichario.ler(texto).catch((erro) => {
      if (erro instanceof ErroDeBase) throw erro;
    });
    const id = `${ANTIGA}${numero}-${caderno?.id ?? texto.length}`;
    if (numero === daVez && semDono) await vez.passar(id);
    const gravou = await (caderno ? acolher(armario, id, caderno) : guardarCru(gaveta, id, texto));
    if (gravou) await apagarSeIgual(gaveta, chave, texto);
    todas &&= gravou;
  }
  if (todas) await gaveta.deixarBilhete('localStorage', VEZ, undefined);
}

async function acolher({ fichario }: Armario, id: string, caderno: Caderno): Promise<boolean> {
  const ficheiro = await fichario.abrir(id);
  if (ficheiro.defeito) return false;
  ficheiro.acolher(caderno);
  await fichario.sincronizar();
  return !ficheiro.pendente;
}

/** O que não dá para ler vai como está, e ainda pode ser baixado na lista de pessoas. */
async function guardarCru(gaveta: Gaveta, id: string, texto: string): Promise<boolean> {
  const etiqueta = { ...etiquetar(id, novoCaderno()), nome: 'Progresso que não abre' };
  await gaveta.trocar(id, undefined, { etiqueta, texto });
  return (await gaveta.ler(id))?.texto === texto;
}

/**
 * Migra o laboratório e os mapas. Eles eram de todos, e por isso cada pessoa fica com uma cópia.
 * @param daPagina - No Firefox, em `file://`, o `localStorage` da página Criar não é o da gaveta.
 */
export async function migrarCriacoes(armario: Armario, daPagina: Bilhetes): Promise<void> {
  const { fichario, vez } = armario;
  const partes = Object.values(CHAVES_ANTIGAS).map((comeco) =>
    daPagina.lerBilhetes('localStorage', comeco),
  );
  const chaves = (await Promise.all(partes)).flatMap(Object.entries<string>);
  const legiveis = chaves.flatMap(([chave, texto]) => {
    const criacoes = lerCriacoesAntigas(chave, texto);
    return criacoes ? [{ chave, texto, criacoes }] : [];
  });
  if (legiveis.length < chaves.length) await avisarUmaVez(armario, daPagina);
  if (legiveis.length === 0) return;

  const criacoes = legiveis.reduce(
    (todas, uma) => juntarCriacoes(todas, uma.criacoes, 'Outra versão').criacoes,
    SEM_CRIACOES,
  );
  await fichario.sincronizar();
  const antigas = fichario.pessoas.map(({ id }) => id).filter((id) => id.startsWith(ANTIGA));
  const quemUsa = armario.pessoa ?? (await vez.pessoa());
  let gravou = true;
  for (const id of new Set([quemUsa, ...antigas])) {
    const ficheiro = await fichario.abrir(id);
    if (ficheiro.defeito && id !== quemUsa) continue;
    ficheiro.acolher({ ...ficheiro.caderno, criacoes });
    await fichario.sincronizar();
    gravou &&= !ficheiro.pendente && !ficheiro.falha;
  }
  if (gravou) {
    for (const { chave, texto } of legiveis) await apagarSeIgual(daPagina, chave, texto);
  }
}

/** O que é ilegível fica onde está, e seria achado de novo em cada página. */
async function avisarUmaVez({ recados }: Armario, daPagina: Bilhetes): Promise<void> {
  if (AVISADO in (await daPagina.lerBilhetes('localStorage', AVISADO))) return;
  await daPagina.deixarBilhete('localStorage', AVISADO, 'sim');
  recados.add(
    'Neste navegador há criações ou mapas antigos que não consigo ler. Eles ficaram intactos.',
  );
}

import type { Projeto } from '../../bancada/projeto/Projeto';
import { lerClasses, lerCriacoes, spriteDe, SPRITES, temDesenho, type Criacao } from '../Criacao';

/** De quem é um desenho. */
type Dona = Pick<Criacao, 'arquivo' | 'ordem' | 'classe'>;

/**
 * Enquanto o id não serve de nome de arquivo, o desenho leva uma etiqueta que diz de quem ele é.
 * Por ser um comentário do próprio sprite, ela vai junto para outra aba, para o zip e para a lixeira.
 */
const ETIQUETA = /^# À espera de um id para a classe (\d+) \((\w*)\) de (.+)\n/;

function etiquetar(desenho: string, { ordem, classe, arquivo }: Dona): string {
  return `# À espera de um id para a classe ${ordem + 1} (${classe}) de ${arquivo}\n${desenho}`;
}

/** Os desenhos das classes de um arquivo, pelo caminho, inclusive os que estão à espera de um id. */
export function desenhosDe(arquivo: string, meus: Projeto, jogo: Projeto): Map<string, Dona> {
  const classes = lerClasses(arquivo, meus.get(arquivo) ?? '').filter(temDesenho);
  const donas = new Map<string, Dona>();
  const semEtiqueta: string[] = [];
  for (const [sprite, desenho] of [...meus].filter(([caminho]) => caminho.startsWith(SPRITES))) {
    const [, numero, classe = '', de] = ETIQUETA.exec(desenho) ?? [];
    const mudouDeNome = de && !meus.has(de) && classes.some((uma) => uma.classe === classe);
    if (!de) semEtiqueta.push(sprite);
    else if (de === arquivo || mudouDeNome) {
      donas.set(sprite, { arquivo, classe, ordem: Number(numero) - 1 });
    }
  }

  const todas = lerCriacoes(new Map([...jogo, ...meus])).filter(temDesenho);
  const orfaos = semEtiqueta.filter(
    (sprite) => !jogo.has(sprite) && todas.every(({ id }) => spriteDe(id) !== sprite),
  );
  // Um desenho que se soltou sem etiqueta só volta se não houver dúvida sobre a dona.
  const semDuvida = orfaos.length === 1 && todas.filter(({ id }) => !id).length === 1;
  const esperando = [...donas.values()].map(({ ordem }) => ordem);
  for (const classe of classes.filter(({ ordem }) => !esperando.includes(ordem))) {
    const sprite = !classe.id && semDuvida ? orfaos[0] : spriteDe(classe.id);
    const dividido = todas.some((outra) => outra.id === classe.id && outra.arquivo !== arquivo);
    if (sprite && semEtiqueta.includes(sprite) && !dividido) donas.set(sprite, classe);
  }
  return donas;
}

/**
 * O jogo acha o desenho pelo id: quando o id muda, o arquivo do desenho muda de nome junto.
 * @returns Os arquivos de quem cria, com os desenhos já no lugar que o texto novo pede.
 */
export function levarDesenhos(
  arquivo: string,
  texto: string,
  meus: Projeto,
  jogo: Projeto,
): Map<string, string> {
  const novos = new Map(meus);
  const classes = lerClasses(arquivo, texto);
  const antigas = lerClasses(arquivo, meus.get(arquivo) ?? '').map(({ classe }) => classe);
  for (const [sprite, dona] of desenhosDe(arquivo, meus, jogo)) {
    const original = meus.get(sprite) ?? '';
    const desenho = original.replace(ETIQUETA, '');
    // Se nenhuma classe tem mais o nome da dona, ela foi rebatizada, ou está pela metade.
    const vizinha = classes.length < antigas.length ? undefined : classes[dona.ordem];
    const herdeira =
      classes.find(({ id }) => desenho === original && spriteDe(id) === sprite) ??
      classes.find(({ classe }) => classe === dona.classe) ??
      (vizinha && !novos.has(spriteDe(vizinha.id)) ? vizinha : undefined) ??
      classes.find(({ id }) => spriteDe(id) === sprite);

    const destino = herdeira?.id ? spriteDe(herdeira.id) : undefined;
    if (destino === sprite) novos.set(sprite, desenho);
    else if (destino && !novos.has(destino) && !jogo.has(destino)) {
      novos.delete(sprite);
      novos.set(destino, desenho);
    } else novos.set(sprite, etiquetar(desenho, herdeira?.classe ? herdeira : dona));
  }
  return novos;
}

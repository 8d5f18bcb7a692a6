import { DeclarationReflection, ReflectionKind } from 'typedoc';
import { escapar } from '../moldura';
import { arquivoDe, linhagem, type Guia } from './Guia';
import { link, resumo, titulo, type Contexto } from './html';
import { porJogo } from './jogos';

const PRINCIPAIS = [
  'model/nucleo/Entidade.ts',
  'model/nucleo/Jogo.ts',
  'model/nucleo/erros/ErroDoJogo.ts',
];

const LEGENDA = `<p class="arvore legenda">Siga a linha para a esquerda e para cima, e você chega à classe de que se herda.
As classes enfileiradas são irmãs.
Uma <span class="no abstrata">abstrata</span> só serve para herdar; de uma <span class="no">concreta</span>
se criam objetos; uma <span class="no interface">«interface»</span> é um contrato que as classes cumprem.</p>`;

/** A página com todas as famílias de classes. */
export function paginaDaHierarquia(pagina: Contexto, guia: Guia): string {
  const raizes = guia.exportados.filter(
    (item) => linhagem(item).length === 1 && filhasDe(item).length > 0,
  );
  const principais = PRINCIPAIS.flatMap((arquivo) =>
    raizes.filter((raiz) => raiz.kindOf(ReflectionKind.Class) && arquivoDe(raiz) === arquivo),
  );
  const outras = raizes.filter((raiz) => !principais.includes(raiz));
  const arvore = (itens: DeclarationReflection[]): string =>
    `<ul class="arvore">${itens.map((item) => ramo(pagina, item)).join('')}</ul>`;

  return [
    LEGENDA,
    ...principais.map(
      (raiz) =>
        titulo(pagina, raiz.name, `A família de ${raiz.name}`) +
        resumo(pagina, raiz) +
        (raiz.name === 'Entidade' ? arvorePorJogo(pagina, raiz) : arvore([raiz])),
    ),
    titulo(pagina, 'outras', 'Outras famílias'),
    arvore(outras.filter((raiz) => raiz.kindOf(ReflectionKind.Class))),
    titulo(pagina, 'interfaces', 'Interfaces, e quem as cumpre'),
    arvore(outras.filter((raiz) => raiz.implementedBy)),
  ].join('');
}

/** De quem uma classe herda, e quem herda dela. */
export function familiaDe(pagina: Contexto, classe: DeclarationReflection): string {
  const [, ...ancestrais] = linhagem(classe);
  // Uma classe de outra biblioteca, como o Actor do Excalibur, não tem página.
  const [deFora] = (ancestrais.at(-1) ?? classe).extendedTypes ?? [];
  const acima = ancestrais.map((ancestral) => no(pagina, ancestral));
  if (deFora) acima.push(`<span class="no">${escapar(deFora.toString())}</span>`);
  if (acima.length === 0 && filhasDe(classe).length === 0) return '';

  const itens = acima.reduce(
    (abaixo, mae) => `<li>${mae}<ul>${abaixo}</ul></li>`,
    ramo(pagina, classe),
  );
  const todas = `<a href="${pagina.relativeURL('hierarchy.html')}">Ver todas as famílias</a>`;
  return `${titulo(pagina, 'a-familia', 'Família')}<ul class="arvore">${itens}</ul><p>${todas}</p>`;
}

/** Com cinco jogos, a família só se lê de relance se cada um tiver o seu galho. */
function arvorePorJogo(pagina: Contexto, raiz: DeclarationReflection): string {
  const galhos = porJogo(filhasDe(raiz), arquivoDe).map(([jogo, filhas]) => {
    const ramos = filhas.map((filha) => ramo(pagina, filha)).join('');
    return `<li><span class="jogo">${escapar(jogo)}</span><ul>${ramos}</ul></li>`;
  });
  return `<ul class="arvore"><li>${no(pagina, raiz)}<ul>${galhos.join('')}</ul></li></ul>`;
}

/** As filhas que não têm filhas ficam na mesma linha da mãe, e as outras, abaixo dela. */
function ramo(pagina: Contexto, classe: DeclarationReflection): string {
  const filhas = filhasDe(classe);
  const folhas = filhas.filter((filha) => filhasDe(filha).length === 0);
  const aoLado = folhas.map((folha) => `<li>${no(pagina, folha)}</li>`).join('');
  const abaixo = filhas
    .filter((filha) => !folhas.includes(filha))
    .map((filha) => ramo(pagina, filha))
    .join('');
  const linha = `${no(pagina, classe)}${aoLado && `<ul class="folhas">${aoLado}</ul>`}`;
  return `<li><div>${linha}</div>${abaixo && `<ul>${abaixo}</ul>`}</li>`;
}

function no(pagina: Contexto, classe: DeclarationReflection): string {
  const ehInterface = classe.kindOf(ReflectionKind.Interface);
  const tipo = ehInterface ? ' interface' : classe.flags.isAbstract ? ' abstrata' : '';
  const texto = ehInterface ? `«${classe.name}»` : classe.name;
  return classe === pagina.model
    ? `<strong class="no${tipo}">${texto}</strong>`
    : `<span class="no${tipo}">${link(pagina, classe, texto)}</span>`;
}

function filhasDe({
  extendedBy = [],
  implementedBy = [],
}: DeclarationReflection): DeclarationReflection[] {
  return [...extendedBy, ...implementedBy]
    .map(({ reflection }) => reflection)
    .filter((filha) => filha instanceof DeclarationReflection)
    .sort((a, b) => a.name.localeCompare(b.name, 'pt-BR'));
}

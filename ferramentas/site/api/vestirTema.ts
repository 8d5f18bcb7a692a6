import { DeclarationReflection, ReflectionKind, type DefaultTheme } from 'typedoc';
import { familiaDe, paginaDaHierarquia } from './arvores';
import type { Guia } from './Guia';
import { cru, juntar, type Contexto } from './html';
import { paginaInicial } from './paginaInicial';
import { exemploDoMembro, exemplosInteiros, ondeAparece } from './quadros';
import { separarLinksDasPastas } from './tornarAcessivel';

/** Troca, no tema do TypeDoc, a página inicial, a hierarquia e alguns trechos das outras páginas. */
export function vestirTema(tema: DefaultTheme, guia: Guia, site: string): void {
  const criarContexto = tema.getRenderContext.bind(tema);
  tema.getRenderContext = (evento) => {
    const pagina = criarContexto(evento);
    if (evento.url === 'index.html') {
      pagina.reflectionTemplate = () => cru(paginaInicial(pagina, guia, site));
    } else if (evento.url === 'hierarchy.html') {
      pagina.hierarchyTemplate = () => cru(paginaDaHierarquia(pagina, guia));
      pagina.header = () => cru('<div class="tsd-page-title"><h1>Quem herda de quem</h1></div>');
    }
    if (pagina.model instanceof DeclarationReflection) completar(pagina, pagina.model, guia);
    return pagina;
  };

  const montarMenu = tema.buildNavigation.bind(tema);
  tema.buildNavigation = (projeto) => separarLinksDasPastas(montarMenu(projeto));

  // O que é herdado começa escondido, menos o que interessa a quem vai escrever uma subclasse.
  const classesDe = tema.getReflectionClasses.bind(tema);
  tema.getReflectionClasses = (trecho) => {
    const classes = classesDe(trecho);
    const item = trecho.isSignature() ? trecho.parent : trecho;
    if (!(item instanceof DeclarationReflection) || !item.parent) return classes;
    if (!item.flags.isAbstract && !guia.ehGancho(item)) return classes;
    const ehBase = guia.exemplosDe(item.parent).length > 0;
    return ehBase ? classes.replace('tsd-is-inherited', '') : classes;
  };
}

function completar(pagina: Contexto, item: DeclarationReflection, guia: Guia): void {
  const { member, memberSources, reflectionTemplate } = pagina;
  const quadros = (): string =>
    ondeAparece(pagina, guia, item) +
    familiaDe(pagina, item) +
    exemplosInteiros(pagina, guia, item);

  if (item.kindOf(ReflectionKind.ClassOrInterface)) {
    pagina.hierarchy = () => juntar(memberSources(item), cru(quadros()));
    pagina.memberSources = (outro) => (outro === item ? juntar() : memberSources(outro));
  } else {
    pagina.reflectionTemplate = (evento) => juntar(reflectionTemplate(evento), cru(quadros()));
  }
  pagina.member = (membro) => {
    const secao = member(membro);
    secao.children.push(cru(exemploDoMembro(pagina, guia, membro)));
    return secao;
  };
}

import { DeclarationReflection, JSX, ReflectionKind, type DefaultTheme } from 'typedoc';
import { HERDADOS } from './agruparMembros';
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
}

function completar(pagina: Contexto, item: DeclarationReflection, guia: Guia): void {
  const { member, members, memberSources, reflectionTemplate } = pagina;
  const quadros = (): string =>
    ondeAparece(pagina, guia, item) +
    familiaDe(pagina, item) +
    exemplosInteiros(pagina, guia, item);

  if (item.kindOf(ReflectionKind.ClassOrInterface)) {
    pagina.hierarchy = () => juntar(memberSources(item), cru(quadros()));
    pagina.memberSources = (outro) => (outro === item ? juntar() : memberSources(outro));
    pagina.members = (classe) => cru(dobrarHerdados(JSX.renderElement(members(classe))));
  } else {
    pagina.reflectionTemplate = (evento) => juntar(reflectionTemplate(evento), cru(quadros()));
  }
  pagina.member = (membro) => {
    const secao = member(membro);
    secao.children.push(cru(exemploDoMembro(pagina, guia, membro)));
    return secao;
  };
}

/** O índice já dá o nome de cada membro herdado. Os detalhes se abrem quando alguém os pede. */
function dobrarHerdados(html: string): string {
  return html.replace(
    new RegExp(` open(?=><summary [^>]*data-key="section-${HERDADOS} )`, 'g'),
    '',
  );
}

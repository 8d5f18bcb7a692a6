import type { Meta } from '../../../model/wumboss/Enredo';
import type { Categoria } from '../../../model/wumboss/Peca';
import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { tecla } from '../../bancada/editor/pecas';
import { idDe } from '../aventura/casas';
import { comRoteiro, type AventuraAberta, type Roteiro } from '../aventura/Roteiro';
import { MAIOR_NOME } from '../Mapa';
import type { Prancheta } from '../Prancheta';
import { campo } from './pecas';

const METAS: Readonly<Record<Meta['tipo'] | '', string>> = {
  '': 'Sair ou, sem saída, derrotar todos',
  sair: 'Chegar à saída',
  limpar: 'Derrotar todos os inimigos',
  derrotar: 'Derrotar alguém',
  pegar: 'Pegar um item',
  livre: 'Uma criação minha decide',
};
const ALVOS = { derrotar: ['inimigo', 'habitante'], pegar: ['item'] } as const;

/** A janela em que se escreve o que é da aventura inteira. Cada tecla já vale, e já é guardada. */
export function abrirHistoria(prancheta: Prancheta): void {
  const { aventura } = prancheta.mapa;
  if (!aventura) return;
  const { roteiro } = aventura;
  const dialogo = new Dialogo('História', 'de-mapas de-escrever');
  const mudar = (assunto: string, parte: Partial<Roteiro>): void =>
    prancheta.editar((atual) => comRoteiro(atual, parte), assunto);

  const linha = (
    nome: 'titulo' | 'objetivo',
    atributos: Record<string, string | number>,
  ): HTMLElement => {
    const entrada = comAtributos(criar('input'), { ...atributos, autocomplete: 'off' });
    entrada.value = roteiro[nome] ?? '';
    entrada.addEventListener('input', () => mudar(nome, { [nome]: entrada.value }));
    return entrada;
  };
  const paragrafos = (nome: 'historia' | 'final', rows: number): HTMLElement => {
    const entrada = comAtributos(criar('textarea', '', roteiro[nome].join('\n\n')), { rows });
    entrada.addEventListener('input', () => mudar(nome, { [nome]: entrada.value.split(/\n+/) }));
    return entrada;
  };

  const titulo = linha('titulo', { maxlength: MAIOR_NOME });
  const heroi = criar(
    'select',
    '',
    new Option('O de sempre', ''),
    ...opcoes(aventura, ['heroi'], roteiro.heroi),
  );
  heroi.value = roteiro.heroi ?? '';
  heroi.addEventListener('change', () => mudar('heroi', { heroi: heroi.value || undefined }));
  const objetivo = linha('objetivo', { placeholder: 'Em branco, o jogo descreve a meta.' });

  dialogo.mostrar(
    criar('div', 'campo', campo('Título', titulo), campo('Herói', heroi)),
    criar('div', 'campo', campo('História, lida antes de começar', paragrafos('historia', 5))),
    criarMeta(aventura, (meta) => mudar('meta', { meta })),
    criar('div', 'campo', campo('Objetivo, que fica na tela', objetivo)),
    criar('div', 'campo', campo('Final, lido depois da vitória', paragrafos('final', 3))),
    criar(
      'div',
      'teclas',
      tecla('Pronto', () => dialogo.fechar(), 'forte'),
    ),
  );
  titulo.focus();
}

function criarMeta(aventura: AventuraAberta, mudar: (meta: Meta | undefined) => void): HTMLElement {
  const { meta } = aventura.roteiro;
  const tipos = criar(
    'select',
    '',
    ...Object.entries(METAS).map(([id, nome]) => new Option(nome, id)),
  );
  tipos.value = meta?.tipo ?? '';
  const alvos = criar('select');
  const doAlvo = campo('Qual', alvos);

  const tipoEscolhido = (): keyof typeof METAS => tipos.value as keyof typeof METAS;
  const oferecerAlvos = (): void => {
    const tipo = tipoEscolhido();
    doAlvo.hidden = tipo !== 'derrotar' && tipo !== 'pegar';
    if (tipo !== 'derrotar' && tipo !== 'pegar') return;
    const escrito = meta?.tipo === tipo ? meta.alvo : undefined;
    preencher(alvos, ...opcoes(aventura, ALVOS[tipo], escrito));
    if (escrito) alvos.value = escrito;
  };
  const avisar = (): void => {
    const tipo = tipoEscolhido();
    if (tipo === 'derrotar' || tipo === 'pegar') mudar({ tipo, alvo: alvos.value });
    else mudar(tipo ? { tipo } : undefined);
  };
  tipos.addEventListener('change', () => {
    oferecerAlvos();
    avisar();
  });
  alvos.addEventListener('change', avisar);
  oferecerAlvos();
  return criar('div', 'campo', campo('Meta, que as regras conferem', tipos), doAlvo);
}

/** As entidades destas categorias, a começar pelas que já estão em alguma sala. O id escrito entra mesmo que não exista. */
function opcoes(
  { roteiro, catalogo }: AventuraAberta,
  categorias: readonly Categoria[],
  escrito: string | undefined,
): HTMLOptionElement[] {
  const presentes = new Set(
    roteiro.salas.flatMap((sala) =>
      [...new Set(sala.linhas.join(''))].map((simbolo) => idDe(simbolo, sala, catalogo)),
    ),
  );
  const pecas = catalogo.atual.exemplares
    .filter(
      ({ categoria, tipo }) =>
        categorias.includes(categoria) && (tipo !== 'heroi' || escrito === tipo),
    )
    .sort((a, b) => Number(presentes.has(b.tipo)) - Number(presentes.has(a.tipo)));
  const conhecidas = pecas.map(({ ficha }) => new Option(ficha.nome, ficha.id));
  if (!escrito || pecas.some(({ tipo }) => tipo === escrito)) return conhecidas;
  return [new Option(`${escrito} (não existe)`, escrito), ...conhecidas];
}

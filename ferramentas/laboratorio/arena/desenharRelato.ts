import { comAtributos, criar, type Conteudo } from '../../../view/comum/dom/dom';
import { nomeDoArquivo } from '../../bancada/projeto/caminhos';
import type { Relato } from '../quadro/Relato';

/** Uma caminhada por clique dá muitos passos em um comando só. */
const MAIS_EVENTOS = 40;

/** O caminho de um comando, em três colunas: controller, model e view. */
export function desenharRelato(relato: Relato): HTMLElement {
  const { ganchos, eventos, aceito } = relato;
  const titulo = (camada: string, papel: string): HTMLElement =>
    comAtributos(criar('th', camada, criar('b', '', camada), ` ${papel}`), { scope: 'col' });
  const regras = criar(
    'td',
    'model',
    nome('Partida'),
    ganchos.length > 0 ? ' chamou ' : ' ',
    ...ganchos.flatMap((gancho) => [nome(gancho), ' ']),
    ganchos.length > 0 && 'e ',
    aceito ? 'aceitou' : 'recusou',
  );
  const linhas = eventos
    .slice(0, MAIS_EVENTOS)
    .map(({ tipo, dados, observadores }) => [
      criar('td', 'model', criar('code', 'evento', tipo), ' ', criar('small', '', dados)),
      criar(
        'td',
        'view',
        ...observadores.flatMap((arquivo) => [classeDe(arquivo), ' ']),
        observadores.length === 0 && 'ninguém observa',
      ),
    ]);
  const sobra = eventos.length - MAIS_EVENTOS;
  if (sobra > 0) linhas.push([criar('td', '', `e mais ${sobra}`), criar('td')]);
  if (aceito !== undefined) linhas.unshift([regras, criar('td')]);
  if (linhas.length === 0) linhas.push([criar('td', '', 'Nenhum evento.'), criar('td')]);
  linhas[0]?.unshift(
    comAtributos(criar('td', 'controller', ...entrada(relato)), { rowspan: linhas.length }),
  );

  const titulos = [
    titulo('controller', 'entende →'),
    titulo('model', 'decide e anuncia →'),
    titulo('view', 'observa e reage'),
  ];
  return criar(
    'table',
    '',
    criar('thead', '', criar('tr', '', ...titulos)),
    criar('tbody', '', ...linhas.map((celulas) => criar('tr', '', ...celulas))),
  );
}

function entrada({ origem, texto, comando }: Relato): Conteudo[] {
  if (!texto)
    return [criar('p', 'nota', 'Isto aconteceu sem comando. Clique no jogo e aperte uma seta.')];
  return [
    criar('p', '', origem && classeDe(origem), ' enviou ', criar('code', '', `"${texto}"`)),
    criar('p', '', nome('Interpretador'), comando ? ' fez o Comando' : ' não entendeu'),
    comando && criar('pre', '', comando),
  ];
}

/** Quem não é uma classe de view/ nem de controller/ aparece com a pasta. */
function classeDe(arquivo: string): HTMLElement {
  const [camada = ''] = arquivo.split('/');
  const classe = nomeDoArquivo(arquivo).replace(/\.ts$/, '') || 'sem nome';
  const comum = ['view', 'controller', ''].includes(camada);
  return comAtributos(nome(comum ? classe : `${classe} (${camada})`, comum ? camada : 'outra'), {
    title: arquivo,
  });
}

function nome(texto: string, camada = ''): HTMLElement {
  return criar('code', `classe ${camada}`, texto);
}

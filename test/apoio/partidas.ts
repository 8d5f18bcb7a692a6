import { ajustesDe } from '../../controller/wumboss/ajustes';
import { RELATOR } from '../../controller/wumboss/avisarDosDefeitos';
import { Catalogo } from '../../model/nucleo/Catalogo';
import { Mesa } from '../../src/Mesa';
import { criarRaiz } from '../../src/raiz';
import { cartucho as wumboss } from '../../src/wumboss/cartucho';
import { carregarCatalogo } from '../../src/wumboss/conteudo';
import { semDesfazer } from '../../src/wumboss/extensoes/desfazer';
import { narrarPartida } from '../../view/wumboss/texto/narrarPartida';

// Uma entidade nova muda os sorteios. Com esta lista fixa, ela não quebra nenhum teste.
const IDS_FIXOS = `
  heroi goblin serpente orc gatinho wumboss
  faquinha espada arco flecha armadura capacete elixir tocha mapa chave cogumelo
  chao parede veneno saida passagem furia envenenado
  cacadora alquimista esqueleto ratazana vespa gosma gosminha mimico poco brisa fedor revoada
`.match(/\S+/g)!;

/** As entidades que vêm com o jogo, mais as classes dadas. */
export function catalogoFixo(...extras) {
  const todas = carregarCatalogo();
  return new Catalogo([...IDS_FIXOS.map((id) => todas.porId(id)!), ...extras]);
}

/** No jogo, o erro de um gancho vira só um aviso. Com esta raiz, ele derruba o teste. */
export function raizExigente(catalogo = catalogoFixo()) {
  const raiz = criarRaiz(catalogo);
  raiz.bind(RELATOR).toConstantValue((erro) => {
    throw new Error(erro.message, { cause: erro });
  });
  return raiz;
}

const raizFixa = raizExigente();
const semSessao = { recomecar() {}, sair() {} };

/** Monta e começa uma partida sem tela. `jogar` aceita comandos separados por vírgula. */
export function abrir({ toleraDefeitos = false, ...opcoes } = {}, ...extras) {
  const criar = toleraDefeitos ? criarRaiz : raizExigente;
  const raiz = extras.length > 0 ? criar(catalogoFixo(...extras)) : raizFixa;
  return comecar(raiz, opcoes);
}

/** Como `abrir`, para quem joga às centenas: sem um retrato a cada turno, leva bem menos tempo. */
export function abrirSemDesfazer(opcoes = {}) {
  return comecar(raizFixa, opcoes, semDesfazer);
}

function comecar(raiz, opcoes, ...modulos) {
  const pedido = { semente: 'teste', modo: 'classico', ...opcoes };
  const mesa = new Mesa(raiz, wumboss, ajustesDe(pedido), semSessao, ...modulos);
  const { partida } = mesa;
  const mensagens: string[] = [];
  narrarPartida(partida, (texto) => mensagens.push(texto));
  mesa.comecar();
  const jogar = (comandos: string) => comandos.split(',').forEach((texto) => mesa.enviar(texto));
  return { mesa, partida, jogo: partida.jogo, mensagens, jogar };
}

/** Uma sala avulsa, desenhada sem as paredes em volta e com as linhas separadas por espaço. */
export function abrirSala(desenho: string, opcoes = {}, ...extras) {
  const miolo = desenho.trim().split(/\s+/);
  const parede = 'P'.repeat(miolo[0].length + 2);
  const linhas = [parede, ...miolo.map((linha) => `P${linha}P`), parede];
  return abrir({ sala: { nome: 'Teste', linhas }, ...opcoes }, ...extras);
}

/** Põe itens direto na mochila do herói. */
export function dar(jogo, ...tipos: string[]) {
  for (const tipo of tipos) {
    const item = jogo.fabrica.criar(tipo, 'item');
    item.quantidade = 1;
    jogo.heroi.guardar(item);
  }
}

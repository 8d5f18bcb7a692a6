// O que roda dentro do quadro isolado: carrega as bibliotecas, espera um programa e o roda uma vez.
import { Carregador } from '../execucao/Carregador';
import { criarConsole } from '../execucao/criarConsole';
import { Cronometro } from '../execucao/Cronometro';
import { explicarErro } from '../execucao/falhas';
import type { Modulos } from '../execucao/Programa';
import { Vigia } from '../execucao/Vigia';
import { conterFoco } from './conterFoco';
import { observarImagem } from './esperarImagem';
import { imitarArmazenamento, imitarHistorico, imitarRecarga } from './imitacoes';
import { PULSO, type Noticia, type Ordem } from './mensagens';
import { abrirPagina, aplicarEstilo, ouvirErros } from './pagina';

/** A ligação com a página. Ao contrário de `parent.postMessage`, ela entrega mesmo no meio de um laço. */
declare const portaDaOficina: MessagePort;

/** As bibliotecas que demoram a carregar, e que não fazem nada só por serem carregadas. */
const ADIANTADAS = ['excalibur', 'inversify', 'valibot', 'papaparse'];
/** Avisos que o Excalibur dá a cada partida, e sobre os quais quem aprende nada pode fazer. */
const RUIDO = /cross-origin iframe|browser feature missing/;
const MAIS_ELEMENTOS = 20_000;

const contar = (noticia: Noticia): void => portaDaOficina.postMessage(noticia);
const jaContados = new Map<string, unknown>();
let modulos: Modulos = {};

const vigia = new Vigia(parar, new Cronometro(() => contar({ tipo: 'ocupado' })));
const carregador = new Carregador({ vigia, aplicarEstilo });

/** Um erro costuma se repetir a cada quadro: só o primeiro de cada espécie é contado. */
function falhar(erro: unknown, especie: 'solto' | 'tratado' | 'parada' = 'solto'): void {
  if (jaContados.has(especie) || jaContados.has('parada') || jaContado(erro)) return;
  contar({ tipo: 'falha', falha: explicarErro(erro, modulos), tratada: especie === 'tratado' });
  jaContados.set(especie, erro);
}

function jaContado(erro: unknown): boolean {
  return erro instanceof Error && [...jaContados.values()].includes(erro);
}

function parar(erro: Error): void {
  falhar(erro, 'parada');
  window.requestAnimationFrame = () => 0;
  // Se o laço encheu a página, desenhá-la seria um segundo travamento.
  if (document.getElementsByTagName('*').length > MAIS_ELEMENTOS) document.body.remove();
}

function trocarConsole(): void {
  const nosso = criarConsole((registro) => contar({ tipo: 'registro', registro }));
  Object.assign(console, nosso);
  // O Excalibur e o jogo publicado capturam os próprios erros, e só os contam ao console.
  console.error = (...valores) => {
    const erro = valores.find((valor) => valor instanceof Error);
    if (erro) falhar(erro, 'tratado');
    if (!jaContado(erro)) nosso.error(...valores);
  };
  console.warn = (...valores) => {
    if (!valores.some((valor) => typeof valor === 'string' && RUIDO.test(valor)))
      nosso.warn(...valores);
  };
  window.alert = nosso.log;
}

async function rodar({
  programa,
  hash,
  guardados,
}: Extract<Ordem, { tipo: 'rodar' }>): Promise<void> {
  const contarAba = (): void =>
    contar({ tipo: 'aba', titulo: document.title, hash: location.hash });
  contar({ tipo: 'comecou' });
  modulos = programa.modulos;
  // Abrir o documento apaga os ouvintes de eventos, então eles vêm todos depois.
  document.open();
  ouvirErros(falhar);
  trocarConsole();
  conterFoco(() => contar({ tipo: 'sair' }));
  imitarArmazenamento('localStorage', guardados, (chave, valor) =>
    contar({ tipo: 'guardar', chave, valor }),
  );
  imitarArmazenamento('sessionStorage');
  imitarHistorico(hash, contarAba);
  imitarRecarga(() => contar({ tipo: 'recarregou' }));
  addEventListener('focus', () => contar({ tipo: 'foco', dentro: true }));
  addEventListener('blur', () => contar({ tipo: 'foco', dentro: false }));

  const esperarImagem = observarImagem();
  await abrirPagina(programa, carregador);
  document.close();
  await esperarImagem();
  contarAba();
  contar({ tipo: 'pronto' });
}

portaDaOficina.onmessage = ({ data: ordem }: MessageEvent<Ordem>) => {
  if (ordem.tipo === 'rodar') return void rodar(ordem).catch(falhar);
  carregador.conhecer(JSON.parse(ordem.bibliotecas));
  // Se uma delas falha, o erro reaparece para o programa que a importar.
  for (const nome of ADIANTADAS) carregador.importar(nome).catch(() => undefined);
};
setInterval(() => contar({ tipo: 'pulso' }), PULSO);

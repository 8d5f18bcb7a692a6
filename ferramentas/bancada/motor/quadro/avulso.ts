// A partida do jogo baixado em um só arquivo. Aqui a página é dele, e nada precisa ser imitado.
import { Carregador } from '../execucao/Carregador';
import { explicarErro, resumirFalha } from '../execucao/falhas';
import type { Programa } from '../execucao/Programa';
import { Vigia } from '../execucao/Vigia';
import { abrirPagina, aplicarEstilo, ouvirErros } from './pagina';

declare const jogoAvulso: { programa: Programa; hash: string };

const { programa, hash } = jogoAvulso;
const aviso = document.createElement('pre');
aviso.setAttribute('role', 'alert');
aviso.style.cssText =
  'position:fixed;inset:auto 0 0;z-index:99;margin:0;padding:1em;white-space:pre-wrap;' +
  'background:#15111e;color:#f1e9da;font:18px/1.5 system-ui,sans-serif';

function avisar(erro: unknown): void {
  console.error(erro);
  if (aviso.isConnected) return;
  aviso.textContent = `O jogo parou no meio do caminho.\n${resumirFalha(explicarErro(erro, programa.modulos))}`;
  document.documentElement.append(aviso);
}

if (hash && !location.hash) history.replaceState(null, '', hash.replace(/^#?/, '#'));
ouvirErros(avisar);
abrirPagina(programa, new Carregador({ vigia: new Vigia(avisar), aplicarEstilo })).catch(avisar);

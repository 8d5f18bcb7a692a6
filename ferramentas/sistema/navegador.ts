import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { ferramenta } from './processos';

const PACOTES_DO_DEBIAN = ['chromium-headless-shell', 'fonts-liberation'];

// O navegador só lê o último --disable-features. Por isso a lista começa pela do Playwright.
const RECURSOS_DESLIGADOS = `
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
  SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect
  TcpPortRandomizationWin OptimizationHints NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
  msForceBrowserSignIn msEdgeUpdateLaunchServicesPreferredVersion

  WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIReloadButton InitialWebUI
  PreloadTopChromeWebUI SpareRendererForSitePerProcess`;

/**
 * As opções que impedem o navegador de falar com a internet por conta própria
 * e de montar a cada aba uma barra de endereços que ninguém vê.
 */
export const ARGUMENTOS_DO_NAVEGADOR = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  `--disable-features=${RECURSOS_DESLIGADOS.trim().split(/\s+/).join()}`,
];

/**
 * O Playwright anota de que linha saiu cada pedido da página. Sem esta opção do V8, descobrir a linha
 * obriga o navegador a compilar o script de novo: um atraso que quem joga não tem.
 */
export const SEM_COMPILAR_DE_NOVO = '--js-flags=--no-enable-lazy-source-positions';

/**
 * O caminho do Chrome, do Chromium ou do Edge. Se não houver nenhum, instala um.
 * @throws Error se `CHROME_PATH` aponta para o nada, ou se a instalação falha.
 */
export function encontrarNavegador(): string {
  const navegador = procurarNavegador() ?? instalarNavegador();
  if (navegador) return navegador;
  throw new Error(
    'Não achei nem consegui instalar um navegador. Instale o Chrome, o Chromium ou o Edge, ' +
      'ou ponha o caminho de um deles na variável CHROME_PATH.',
  );
}

/** O que passar a `chromium.launch`. */
export function opcoesDoNavegador(): { executablePath: string; args: string[] } {
  return {
    executablePath: encontrarNavegador(),
    args: [...ARGUMENTOS_DO_NAVEGADOR, SEM_COMPILAR_DE_NOVO],
  };
}

/** Procura um navegador já instalado: primeiro em `CHROME_PATH`, depois nos lugares de costume. */
export function procurarNavegador(ambiente = process.env): string | undefined {
  const escolhido = ambiente.CHROME_PATH;
  if (!escolhido) return lugaresDeCostume(ambiente).find(ehArquivo);
  if (ehArquivo(escolhido)) return escolhido;
  throw new Error(`CHROME_PATH aponta para "${escolhido}", mas não há um programa ali.`);
}

function lugaresDeCostume(ambiente: NodeJS.ProcessEnv): string[] {
  const combinar = (pastas: (string | undefined)[], nomes: string[]): string[] =>
    nomes.flatMap((nome) => pastas.flatMap((pasta) => (pasta ? [join(pasta, nome)] : [])));
  return [
    ...combinar((ambiente.PATH ?? '').split(delimiter), [
      // O mesmo Chromium, sem a janela em volta: abre uma página com metade do esforço.
      'chromium-headless-shell',
      'google-chrome',
      'google-chrome-stable',
      'chromium',
      'chromium-browser',
      'microsoft-edge',
    ]),
    ...combinar(
      ['/Applications', join(homedir(), 'Applications')],
      ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((n) => `${n}.app/Contents/MacOS/${n}`),
    ),
    ...combinar(
      [ambiente.PROGRAMFILES, ambiente['PROGRAMFILES(X86)'], ambiente.LOCALAPPDATA],
      [
        'Google/Chrome/Application/chrome.exe',
        'Chromium/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ],
    ),
    chromium.executablePath(),
  ];
}

function instalarNavegador(): string | undefined {
  console.error('Não achei o Chrome, o Chromium nem o Edge. Instalando o Chromium…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const rodar = (programa: string, ...argumentos: string[]): void =>
    void spawnSync(programa, argumentos, { env, stdio: ['ignore', 2, 2] });

  // No Ubuntu, o pacote do apt é só um atalho para o snap, que não roda em contêineres.
  const debian = existsSync('/etc/debian_version') && !existsSync('/etc/dpkg/origins/ubuntu');
  if (debian && process.getuid?.() === 0) {
    rodar('apt-get', 'update');
    rodar('apt-get', 'install', '-y', '--no-install-recommends', ...PACOTES_DO_DEBIAN);
  }
  if (!procurarNavegador()) {
    rodar(process.execPath, ferramenta('@playwright/test', 'playwright'), 'install', 'chromium');
  }
  return procurarNavegador();
}

function ehArquivo(caminho: string): boolean {
  return existsSync(caminho) && statSync(caminho).isFile();
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { apagar, gravar } from '../../ferramentas/sistema/arquivos';
import { insistir } from './Aba';
import { Marionette } from './Marionette';

const DESLIGADAS = `
  app.update.auto app.normandy.enabled browser.aboutwelcome.enabled browser.newtabpage.enabled
  browser.download.alwaysOpenPanel browser.region.update.enabled browser.shell.checkDefaultBrowser
  browser.safebrowsing.downloads.enabled browser.safebrowsing.malware.enabled
  browser.safebrowsing.phishing.enabled browser.translations.enable
  datareporting.healthreport.uploadEnabled datareporting.policy.dataSubmissionEnabled
  dom.push.connection.enabled extensions.update.enabled media.gmp-manager.updateEnabled
  network.captive-portal-service.enabled network.connectivity-service.enabled
  network.proxy.failover_direct network.proxy.allow_bypass toolkit.telemetry.enabled`;

/** Um Firefox aberto, com um perfil novo. */
export interface Firefox {
  readonly controle: Marionette;
  readonly versao: string;
  /** A pasta dos downloads. */
  readonly baixados: string;
  /** Tudo o que ele escreveu no terminal, o que inclui os erros das páginas. */
  readonly diario: readonly string[];
}

/** O programa de `FIREFOX_PATH` ou, sem ela, o dos lugares de costume. */
export function procurarFirefox({ FIREFOX_PATH, PATH = '', PROGRAMFILES = '' } = process.env) {
  const deCostume = [
    ...PATH.split(delimiter).flatMap((pasta) => [
      join(pasta, 'firefox-esr'),
      join(pasta, 'firefox'),
    ]),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(PROGRAMFILES, 'Mozilla Firefox', 'firefox.exe'),
  ];
  return (FIREFOX_PATH ? [FIREFOX_PATH] : deCostume).find((caminho) => existsSync(caminho));
}

/** Abre o Firefox, sem janela e sem falar com a internet, e o fecha depois de usá-lo. */
export async function comFirefox(programa: string, usar: (firefox: Firefox) => Promise<void>) {
  const perfil = mkdtempSync(join(tmpdir(), 'wumboss-firefox-'));
  const baixados = join(perfil, 'baixados');
  const [semSaida, vaga] = [await ouvir(), await ouvir()];
  await once(vaga.servidor.close(), 'close');
  gravar(join(perfil, 'user.js'), preferencias(vaga.porta, semSaida.porta, baixados));

  const processo = spawn(programa, [
    '--marionette',
    '--headless',
    '--no-remote',
    '--profile',
    perfil,
  ]);
  const fim = once(processo, 'exit');
  const diario: string[] = [];
  for (const input of [processo.stdout, processo.stderr]) {
    createInterface({ input }).on('line', (linha) => diario.push(linha));
  }
  try {
    const controle = await insistir('o Firefox abrir', () => Marionette.conectar(vaga.porta));
    const { capabilities } = await controle.mandar<{ capabilities: { browserVersion: string } }>(
      'WebDriver:NewSession',
    );
    await usar({ controle, versao: capabilities.browserVersion, baixados, diario });
    await controle.mandar('Marionette:Quit');
  } finally {
    processo.kill();
    await fim;
    semSaida.servidor.close();
    apagar(perfil);
  }
}

/** Uma porta livre, em que toda conexão é derrubada. */
async function ouvir() {
  const servidor = createServer((conexao) => conexao.destroy()).listen(0, '127.0.0.1');
  await once(servidor, 'listening');
  return { servidor, porta: (servidor.address() as AddressInfo).port };
}

function preferencias(porta: number, semSaida: number, baixados: string): string {
  const valores = {
    ...Object.fromEntries(
      DESLIGADAS.trim()
        .split(/\s+/)
        .map((nome) => [nome, false]),
    ),
    // As preferências "recomendadas" afrouxam as regras de file://, que são o que se quer provar.
    'remote.prefs.recommended': false,
    'marionette.prefs.recommended': false,
    // Destas, só faz falta a que deixa o Marionette escolher um arquivo em uma página http://.
    'dom.file.createInChild': true,
    'marionette.port': porta,
    // O que não é deste computador vai para a porta sem saída.
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': semSaida,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': semSaida,
    'network.trr.mode': 5,
    'browser.startup.page': 0,
    'browser.startup.homepage_override.mstone': 'ignore',
    'termsofuse.bypassNotification': true,
    'browser.download.folderList': 2,
    'browser.download.dir': baixados,
    'devtools.console.stdout.content': true,
    'focusmanager.testmode': true,
  };
  return Object.entries(valores)
    .map(([nome, valor]) => `user_pref("${nome}", ${JSON.stringify(valor)});\n`)
    .join('');
}

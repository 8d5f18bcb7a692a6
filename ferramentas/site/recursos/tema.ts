const CHAVE = 'wumboss:tema';

type Tema = 'claro' | 'escuro';

let escolhido: Tema | undefined;

/** Põe a página no tema escolhido ou, se ninguém escolheu, no do sistema. O papel é sempre claro. */
export function ligarTema(): void {
  try {
    const guardado = localStorage.getItem(CHAVE);
    if (guardado === 'claro' || guardado === 'escuro') escolhido = guardado;
  } catch {
    // Com o armazenamento bloqueado, vale o tema do sistema.
  }
  aplicar(temaAtual());
  // O TypeDoc escreve o tema dele enquanto a página carrega; o nosso tem de vir por último.
  addEventListener('load', () => aplicar(temaAtual()));
  addEventListener('beforeprint', () => aplicar('claro'));
  addEventListener('afterprint', () => aplicar(temaAtual()));
}

/** Vai do claro para o escuro, ou o contrário, e lembra a escolha. */
export function trocarTema(): void {
  escolhido = temaAtual() === 'claro' ? 'escuro' : 'claro';
  aplicar(escolhido);
  try {
    localStorage.setItem(CHAVE, escolhido);
  } catch {
    // A escolha vale só para esta página.
  }
}

function temaAtual(): Tema {
  return escolhido ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'escuro' : 'claro');
}

function aplicar(tema: Tema): void {
  document.documentElement.dataset.tema = tema;
  document.documentElement.dataset.theme = tema === 'claro' ? 'light' : 'dark';
}

import { causaDe, codigoDe } from '../disco';

/** Por que a porta não abriu, e o que fazer. */
export function explicarPorta(porta: number, erro: unknown): string {
  return (
    `Não consegui abrir a porta ${porta}: ${causa(porta, erro)}.\n` +
    'Escolha outra com --porta N, ou use --porta 0 para pegar uma que esteja livre.'
  );
}

function causa(porta: number, erro: unknown): string {
  if (codigoDe(erro) === 'EADDRINUSE') return 'ela já está em uso, talvez por outro wumboss';
  if (codigoDe(erro) !== 'EACCES') return causaDe(erro);
  return porta < 1024
    ? 'abaixo de 1024, as portas são só de quem administra o computador'
    : 'o sistema a reservou para outro programa';
}

/** Com o que se está jogando, pelos mesmos sinais que `entradas.css` usa. No modo texto, com comandos. */
export function aparelhoEmUso(): 'comandos' | 'manete' | 'dedo' | 'teclado' {
  const { classList } = document.body;
  if (classList.contains('em-texto')) return 'comandos';
  if (classList.contains('com-manete')) return 'manete';
  return matchMedia('(pointer: coarse)').matches ? 'dedo' : 'teclado';
}

// Este arquivo é só seu: a sala que você desenhar aqui segue com você de capítulo em capítulo.
export const planta = [
  'PPPPPPPPPPP',
  'P_____P___P',
  'P_____P___P',
  'P__P______P',
  'P__P____PPP',
  'P_________P',
  'P_________P',
  'PPP__PP___P',
  'P_____P___P',
  'P>____P___P',
  'PPPPPPPPPPP',
];

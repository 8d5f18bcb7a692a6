// Um arquivo só seu, para a sua sala.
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

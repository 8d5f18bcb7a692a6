// Um arquivo só seu, para a sua sala.
export const LINHAS = [
  'PPPPPPPPPPP',
  'P____P____P',
  'P____P____P',
  'P_________P',
  'P____P____P',
  'PPP_PP____P',
  'P_______PPP',
  'P_g_______P',
  'P_________P',
  'P_g______>P',
  'PPPPPPPPPPP',
];

// Um arquivo só seu, para a sua sala.
export const LINHAS = [
  'PPPPPPPPPPP',
  'P____P___kP',
  'P____P____P',
  'P_________P',
  'P____P____P',
  'PPP_PP____P',
  'P_______PPP',
  'P_________P',
  'P_________P',
  'P________>P',
  'PPPPPPPPPPP',
];

/** Um jeito de vencer cada fase: cada letra é a inicial de uma direção, e cada `|`, um tique. */
export const SOLUCOES: Readonly<Record<string, string>> = {
  Quintal: 'll|ss|ss|l|ls|so|oo|ol|ll|ll|lo|on||||||||||nl|ll|ll|ll|ln|ns|so|os|sl|l',
  Travessia:
    'oo|oo|oo|ol|ll|ll|ll|ll|ll|ll|lo|oo|nn|on|n|nl|l||nn|nl|lo|os|so|oo|oo|oo|so|sn|no|on|no' +
    '|ol|ls|s|l|l|l|ln|nl',
  Rolhas:
    'nn|oo|oo|os|so|ln|no|ll|ll|ll|ll|ll|l|||lo|ss|lo|n||no|o|o|o|os|ss|sl|ls||nl|ll|ls|so|oo' +
    '|oo|oo|oo|oo|on|nl|ll|ll|ls|s',
  Corredor:
    'sl|ll|ln|sl|ll|ll|ll|ln||||sl|ll|ls|ss|o|o|o|o|o|on|so|o|o|os|||||no|oo|on|||so|os|ss|ll' +
    '|ln||||||||||||sl|ll|ll|ll|ln|sl|ll|ll',
  Horta: 'ls|so|on|oo|o||os|oo|ls|sl|ls|nl|ls|ll|ln|ln|nl|l|ln|ll||s|os|||||so|s|o|o|os|oo',
  Abrigo:
    'sl|ll|ns|ll|l|lo|s||||no|o|o|o|o|o|o|o|on|||||||||||||so|oo|ol|ll|ll|ll|nn|nn|nn|oo|oo|o' +
    'o|oo|ll|ll|ll|ll|s||nl|ll|ll|ll|lo|oo|oo|oo|os|ss|ll|ln||sl|ll|ll|oo|s||||no|oo|oo|o|||o' +
    '|o|o|o|o|os|||no|ol|ll|ll|n||||sl|ll',
  Procissão:
    'sl|ll|ns|ll|ll|ns|ll|l|ln|sl|l|l|ln|||||||sl|ll|ss|so|oo|ns|oo|oo|oo|os|||||||||||||||||' +
    'no|oo|oo|on|so|os|s|||s|l|l|ln|||sl|ls||||nl|ll|ll|n|||||s|l|ls|||nl|ll|ll|n||sl|s',
  'Coração da peste':
    'll|ln|ll|ll|ll|s||n|on|||||nl|nn|nl|lo|os||no|oo||||on||nl|ln|||nl|ll|lo|on|||||||||n|lo' +
    '|oo|o|o|o|os|so|oo|oo|on|||||no|oo|oo|oo|ls|so|ol|ll|ls|so|oo|os||s|l|ls||||||ss|ls|so|s' +
    'n|ln|||||||nl|nn|nl|ll|ls||nl|ll',
};

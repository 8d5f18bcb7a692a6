/** Os desenhos das entidades do livro de receitas, pelo id, no formato dos moldes. */
export const RETRATOS: Readonly<Record<string, string>> = {
  saci: `
...KKKK......... ..KRRRRKKK...... .KRrKRoRRRK..... .KrKKRRRRRRK....
..K.KrrrrrrK.... ....KNNNNNNK..6. ....KNWKNWKK.6.. ....KNNNNNNK.KK.
....KnNWWNKKKtK. ...KKKnnnKK..KK. ..KNNNNNNNNK.... ..KnKNNNNKnK....
...KKRRRrKK..... .....KNnK....... .....KNNNK...... ......KKK.......`,
  cuca: `
...KKKKK........ ..KyYYyyK....... .KyYyKKKKK...... .KyyKGWKGGKKKKK.
.KyyKGWKGGGGGlGK .KyyKGGGGGGGGGGK .KytKgGKWKWKWKK. .KytKggGGGGGGgK.
..KtKKgggKKKKK.. ...KpPPppK...... ..KpPPpppGGK.... K.KpPppppKK.....
KgKppppppuK..... .KgKuuuuuuK..... ..KKGGKKGGK..... ....KK..KK......`,
  botas: `
................ ................ ..KKKKK.KKKKK... ..KtttK.KtttK...
..KNNnK.KNNnK... ..KNNnK.KNNnK... ..KyynK.KyynK... ..KNNnK.KNNnK...
..KNNnK.KNNnK... ..KNNnKKKNNnKK.. ..KNNNNKKNNNNNK. ..KNNNNNKNNNNtNK
..KmmmmmKmmmmmmK ..KKKKKKKKKKKKKK ................ ................`,
  redemoinho: `
2222222222222222 22222bbbbbb22222 222bbBBBBBBbb222 22bBBccccccBBb22
22bBcBbbbbBcBb22 2bBcBbBBBBbBcBb2 2bBcbBccccBbcBb2 2bBcbBcbbWBbcBb2
2bBcbBcbKbbBcBb2 2bBcbBcBbbBcBb22 2bBcBbBccccBb222 22bBcBbBBBBb2222
22bBBcBbbbbbbb22 222bbBcccccBBb22 22222bbbbbbb2222 2222222222222222`,
  congelado: `
................ .......KK....... ......KWcK...... ..KK..KWcK..KK..
..KWK.KWcK.KcK.. ...KWKKWcKKcK... ....KWcWccBK.... .KKKKcWWWcBKKKK.
KWWcccWWWccccBBK .KKKKccWcBBKKKK. ....KcBccBBK.... ...KcKKcBKKBK...
..KcK.KcBK.KBK.. ..KK..KcBK..KK.. .......KK....... ................`,
  picole: `
................ ......KKKK...... .....KWWccK..... ....KWWcccBK....
....KWccccBK.... ....KWccccBK.... ....KcccccBK.... ....KiiiiiPK....
....KWiiiiPK.... ....KiiiiPPK.... .....KKttKK..... ......KtNK......
......KtNK...... ......KtNK...... .......KK....... ................`,
};

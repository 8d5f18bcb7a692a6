/** O navegador reclama em inglês. Para cada trecho da reclamação, o que ela quer dizer. */
export const TRADUCOES = {
  'before initialization': 'Algo foi usado antes da linha que o cria. Ponha essa linha mais acima.',
  'extends value|class heritage':
    'A classe mãe ainda não existia. Veja se dois arquivos importam um ao outro.',
  'of undefined|is undefined': 'O código pediu uma parte de algo que não existe (undefined).',
  'of null|is null': 'O código pediu uma parte de algo que está vazio (null).',
  'is not defined':
    'Esse nome não existe aqui. Confira as letras e as maiúsculas, e se falta o import.',
  'is not a function': 'O código tentou chamar algo que não é uma função.',
  'is not a constructor': 'O código usou new com algo que não é uma classe.',
  "without 'new'|with 'new'": 'Para criar um objeto de uma classe, escreva new antes do nome dela.',
  'is not iterable': 'O código tentou percorrer algo que não é uma lista.',
  'to const': 'O que é criado com const não muda de valor. Se precisa mudar, crie com let.',
  'only a getter|getter-only': 'Um getter só responde: não se pode guardar um valor nele.',
  'all super constructor': 'O construtor de uma classe filha começa chamando o da mãe: super(...).',
  'nvalid (array|string) length':
    'Uma lista ou um texto ficou com um tamanho impossível. Veja se um laço não para de aumentá-lo.',
  'call stack|much recursion': 'Uma função ficou chamando a si mesma, sem nunca parar.',
};

/** Os códigos do TypeScript, a ajuda e, se ela só vale para alguns casos, um trecho da mensagem. */
type Ajuda = readonly [codigos: readonly number[], texto: string, quando?: RegExp];

// Vale a primeira que servir. Várias dizem a palavra em inglês, porque a tradução oficial
// traduz até o que se digita: `override` vira "substituição", e `private`, "particular".
// prettier-ignore
const AJUDAS: readonly Ajuda[] = [
  [[1002, 1160], 'Um texto abriu aspas e não as fechou. Use o mesmo sinal no começo e no fim.'],
  [[1005], 'Um bloco abriu com { e não fechou. A chave que falta pode ser de bem mais acima.', /^'}'/],
  [[1005], 'Falta fechar um parêntese, ou falta uma vírgula dentro dele. Cada ( precisa do seu ).', /^'\)'/],
  [[1005], 'Falta abrir um parêntese. Depois de if, for e while, a condição vai entre ( e ).', /^'\('/],
  [[1005], 'Pode faltar uma vírgula, aqui ou no fim da linha de cima. Se não, procure uma palavra mal escrita.', /^','/],
  [[1109], 'A linha parou no meio: falta um valor depois de um sinal, ou sobra um sinal.'],
  [[1128], 'Sobrou algo aqui, talvez um } ou um ) a mais. Confira os pares nas linhas de cima.'],
  [[1068], 'Dentro de uma classe só cabem atributos e métodos, sem let, const ou function na frente. Confira também as chaves.'],
  [[1308], 'Só se pode usar await dentro de uma função marcada com async.'],
  [[2304, 2552], 'Esse nome não existe aqui. Confira as letras e as maiúsculas, e se falta o import. Se era um texto, faltam as aspas.'],
  [[2662, 2663], 'Dentro da classe, um atributo ou método é chamado pelo dono: ponha this. (ou o nome da classe) na frente.'],
  [[2300, 2393, 2440, 2451], 'Esse nome foi criado duas vezes. Apague uma; para só mudar o valor, não repita let nem const.'],
  [[2448, 2449, 2454, 2729], 'Isso foi usado antes da linha que o cria ou que lhe dá um valor. Ponha essa linha mais acima.'],
  [[2588], 'O que é criado com const não muda de valor. Se precisa mudar, crie com let.'],
  [[2540], 'Esse atributo só pode ser lido: é readonly, ou é um getter. Mude-o por um método do dono.'],
  [[2307, 2882], 'O caminho do import não leva a um arquivo. Confira as pastas, as maiúsculas e se o arquivo já existe. Um .csv ou .txt pede ?raw no fim.'],
  [[2305, 2306, 2459, 2614, 2724], 'O outro arquivo não oferece esse nome. Confira a grafia, e se lá a declaração começa com export.'],
  [[1361], 'Um import type só traz o tipo. Para usar com new, extends ou instanceof, tire a palavra type do import.'],
  [[1484, 1272], 'Esse nome é só um tipo: importe-o com import type.'],
  [[2693], 'Esse nome é só um tipo, e some quando o jogo roda. Aqui é preciso um valor ou uma classe.'],
  [[2554, 2555], 'A quantidade de valores entre os parênteses não é a que a função pede. Pare o mouse sobre o nome dela para ver quais são.'],
  [[2345, 2322], 'Aqui se entrega a função, sem chamá-la: tire os parênteses depois do nome dela.', /'void' não .* '\(.*\) => /],
  [[2345, 2322], 'Aqui vai o resultado da função: faltam os parênteses que a chamam.', /^[^']*'\(.*\) => [^']*' não [^']*'[^(]/],
  [[2345, 2322, 2739, 2740, 2741], 'Aqui vai um objeto, e não a classe dele: falta o new.', /tipo 'typeof /],
  [[2345, 2322], 'Esse valor pode não existir. Confira com um if antes de usá-lo.', /^[^']*'[^'|]*\| (undefined|null)'[^|\n]*$/m],
  [[2345, 2322, 2820], 'Só alguns textos valem aqui, e esse não é um deles. Confira as letras e os acentos.', /^[^']*'"/],
  [[2345, 2322, 2769], 'O valor não é do tipo que este lugar aceita. A mensagem diz primeiro o que veio, e depois o que se esperava.'],
  [[2739, 2740, 2741], 'Falta uma parte obrigatória nesse objeto. O nome dela está na mensagem.'],
  [[2353, 2561], 'Esse objeto tem um campo que o tipo dele não conhece. Confira a grafia.'],
  [[2339, 2551], 'O que vem antes do ponto não tem nada com esse nome. Confira a grafia, e se o objeto é o que você pensa.'],
  [[2341], 'Isso é private: só a própria classe pode usar. Procure um método dela que faça o que você quer.'],
  [[2445, 2446], 'Isso é protected: só a classe e as filhas dela podem usar.'],
  [[2531, 2532, 2533, 2722, 18047, 18048, 18049], 'Esse valor pode não existir (undefined ou null). Confira com um if antes de usá-lo, ou escreva ?. no lugar do ponto.'],
  [[18046, 2571], 'Ainda não se sabe o que é esse valor (unknown). Pergunte antes, com instanceof ou typeof.'],
  [[2348], 'Para criar um objeto de uma classe, escreva new antes do nome dela.'],
  [[2349, 6234], 'Isso não é uma função: tire os parênteses.'],
  [[2774], 'Sem os parênteses, a função não é chamada. Ponha ( ) depois do nome, com o que ela pede.'],
  [[2355, 2366, 2378], 'A função promete uma resposta, mas há um caminho em que não responde: falta um return.'],
  [[2367], 'Os dois lados são de tipos diferentes, então nunca serão iguais. Confira o que está sendo comparado.'],
  [[2362, 2363, 2365], 'Essa conta precisa de números dos dois lados. Um número entre aspas é um texto.'],
  [[2564], 'Esse atributo nunca recebe um valor. Dê um a ele aqui mesmo, ou no construtor.'],
  [[2377, 17009], 'O construtor de uma classe filha começa chamando o da mãe: super(...).'],
  [[2420, 2515, 2654, 2655], 'A classe ainda não tem tudo o que a mãe, ou a interface, exige. O nome do que falta está na mensagem.'],
  [[2511], 'Uma classe abstract serve só de molde. Crie um objeto de uma das filhas dela.'],
  [[2416, 2417, 2610, 2611], 'A classe filha declara isso de um jeito, e a mãe, de outro. Compare as duas: o tipo, os parâmetros e palavras como static e get.'],
  [[4114, 4115], 'A classe mãe já tem isso. Para trocar, escreva override na frente.'],
  [[4112, 4113, 4117], 'override troca algo da classe mãe, e ela não tem nada com esse nome. Confira a grafia.'],
  [[7052], 'Um Map não se lê com colchetes: use .get(chave) e .set(chave, valor).'],
  [[1238, 1239, 1240, 1241], 'Esse decorador precisa ser chamado: confira os parênteses, como em @injectable().'],
  [[7006, 7031], 'Diga o tipo desse parâmetro, com dois-pontos: por exemplo, coluna: number.'],
];

/** O que um erro do compilador quer dizer, em palavras de quem está começando. */
export function ajudaPara(
  codigo: number,
  mensagem: string,
  linha: string,
  deEscrita: boolean,
): string | undefined {
  if (codigo === 1127 && /[‘’“”´]/.test(linha)) {
    return 'Essas aspas são de editor de texto, ou são um acento. Troque pelas retas: \' ou ".';
  }
  if (codigo === 2322 && /\b(if|while|return)\b[^=]*[^=!<>]=[^=>]/.test(linha)) {
    return 'Um = sozinho guarda um valor. Para comparar, use três: ===.';
  }
  const achada = AJUDAS.find(
    ([codigos, , quando]) => codigos.includes(codigo) && (quando?.test(mensagem) ?? true),
  );
  const geral =
    'O computador se perdeu na leitura. Confira os sinais desta linha e os da linha de cima.';
  return achada?.[1] ?? (deEscrita ? geral : undefined);
}

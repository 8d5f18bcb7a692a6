import { comAtributos, criar } from '../../view/comum/dom/dom';
import { Dialogo } from '../bancada/editor/Dialogo';
import { opcao, tecla } from '../bancada/editor/pecas';
import type { Armario } from '../progresso/armario/Armario';
import { arquivoDeProgresso } from '../progresso/formato/arquivoDeProgresso';
import { estaEmBranco, novoCaderno } from '../progresso/caderno/Caderno';
import type { Etiqueta } from '../progresso/gaveta/Gaveta';
import { CampoDoNome } from './CampoDoNome';
import { entregar, nomeDe, paradeiro } from './pecas';

/** O nome de quem está usando a aba, e as outras pessoas deste computador. */
export function escolherPessoa(armario: Armario): void {
  const dialogo = new Dialogo('Quem é você?', 'de-pessoas', () => nome.confirmar());
  const nome = new CampoDoNome(armario, () => dialogo.fechar());
  const tentar = (fazer: () => unknown) => () => void dialogo.tentar(fazer);

  const comecar = tentar(async () => {
    await armario.trocarDePessoa(novoCaderno());
    dialogo.fechar();
    escolherPessoa(armario);
  });
  const desenhar = (pessoa: Etiqueta): HTMLElement => {
    const continuar = tentar(async () => {
      await armario.trocarDePessoa(pessoa.id);
      dialogo.fechar();
    });
    const tirar = tentar(async () => {
      const texto = await armario.fichario.apagar(pessoa.id);
      if (texto === undefined) throw new Error('Este progresso está em uso, ou já foi tirado.');
      entregar(arquivoDeProgresso(pessoa.nome, texto));
      linha.remove();
    });
    const linha = criar(
      'div',
      'campo',
      opcao(`Continuar como ${nomeDe(pessoa)}`, paradeiro(pessoa), continuar),
      comAtributos(tecla('Baixar e tirar daqui', tirar), { title: nomeDe(pessoa) }),
    );
    return linha;
  };

  const { outrasPessoas, caderno } = armario;
  dialogo.mostrar(
    criar('p', 'nota', 'Cada pessoa tem os seus capítulos, as suas criações e os seus mapas.'),
    nome.elemento,
    !estaEmBranco(caderno) &&
      opcao(
        'Começar como outra pessoa',
        'Um progresso vazio. Nada do que há aqui é apagado.',
        comecar,
      ),
    outrasPessoas.length > 0 && criar('h3', '', 'Quem mais usa este computador'),
    ...outrasPessoas.map(desenhar),
  );
  nome.entrada.select();
  nome.entrada.focus();
}

import { escolherArquivo } from '../../../src/navegador/arquivos';
import { comAtributos, criar } from '../../../view/paineis/dom';
import { Dialogo } from '../editor/Dialogo';
import { dobra, opcao, quando, tecla } from '../editor/pecas';
import type { Recado } from '../editor/Recado';
import type { Pessoa, Progresso } from '../progresso/tipos';
import { entregar, type Bagagem } from './Bagagem';

/** O nome de quem aprende, os arquivos para levar e trazer, e as outras pessoas deste computador. */
export function abrirMeuProgresso(progresso: Progresso, bagagem: Bagagem, recado: Recado): void {
  const dialogo = new Dialogo('Meu progresso');
  const semNome =
    'O arquivo saiu sem nome. Se ele vai para quem ensina, escreva o seu e baixe de novo.';
  const exportar = (): void => {
    bagagem.baixarProgresso();
    if (!progresso.nome) throw new Error(semNome);
  };
  const tentar = (fazer: () => unknown) => () => void dialogo.tentar(fazer);
  const nome = comAtributos(criar('input'), { maxlength: 80, autocomplete: 'off' });
  nome.value = progresso.nome;
  nome.addEventListener('input', () => progresso.renomear(nome.value));

  const importar = (arquivo: File): void =>
    void dialogo.tentar(async () => {
      await progresso.importar(arquivo);
      dialogo.fechar();
      const voltar = (): void => void progresso.desfazerImportacao();
      recado.dizer(`O progresso de ${arquivo.name} está aberto.`, { 'Voltar atrás': voltar });
    });
  const trocar = (id?: string): (() => void) =>
    tentar(async () => {
      await progresso.trocarDePessoa(id);
      dialogo.fechar();
      recado.dizer('O progresso de antes ficou guardado em Meu progresso.');
    });
  const desenharPessoa = ({ id, nome, capitulo, data }: Pessoa): HTMLElement => {
    const onde = capitulo === undefined ? 'Ainda não começou' : `Capítulo ${capitulo}`;
    const tirar = tentar(async () => {
      entregar(await progresso.apagarPessoa(id));
      linha.remove();
    });
    const continuar = opcao(
      `Continuar como ${nome || '(sem nome)'}`,
      `${onde} · ${quando(data)}`,
      trocar(id),
    );
    const linha = criar('div', 'campo', continuar, tecla('Baixar e tirar daqui', tirar));
    return linha;
  };

  dialogo.mostrar(
    criar(
      'div',
      'campo',
      criar('label', '', 'O seu nome, para quem ensina saber de quem é o arquivo', nome),
    ),
    criar('h3', '', 'Para continuar em outro computador'),
    opcao(
      'Baixar o meu progresso',
      'Todos os capítulos em um arquivo. Baixe ao fim de cada aula: o computador pode ser limpo.',
      tentar(exportar),
    ),
    opcao(
      'Abrir um progresso',
      'Traz um arquivo desses. O que está aqui agora continua guardado.',
      () => escolherArquivo('.json', importar),
    ),
    criar('h3', '', 'Para levar'),
    opcao(
      'Baixar o meu jogo',
      'Um arquivo só, que abre com dois cliques. Dê a alguém!',
      tentar(() => bagagem.baixarJogo()),
    ),
    opcao(
      'Baixar o projeto',
      'Um zip, para seguir no seu próprio editor, com o Node.js.',
      tentar(() => bagagem.baixarProjeto()),
    ),
    dobra(
      'Outra pessoa usa este computador?',
      opcao(
        'Começar como outra pessoa',
        'Um progresso vazio. O de agora continua guardado.',
        trocar(),
      ),
      ...progresso.outrasPessoas.map(desenharPessoa),
    ),
  );
  if (!progresso.nome) nome.focus();
}

import { LIMITE_DA_SALA, revisarSala } from '../../../controller/arquivos/lerSala';
import { Revisao } from '../../../controller/arquivos/Revisao';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { descreverProblema } from '../../../model/nucleo/erros/ErroDeArquivo';
import { ErroDoJogo } from '../../../model/nucleo/erros/ErroDoJogo';
import type { Peca } from '../../../model/wumboss/Peca';
import { CATALOGO } from '../../tokens';
import { aoSoltarArquivo, escolherArquivo, lerBytes, pareceJogoSalvo } from '../arquivos';
import type { Extensao } from '../Extensao';
import { novaSemente } from '../novaSemente';

/** Deixa jogar uma sala desenhada em uma planilha: pelo menu, ou soltando o arquivo na página. */
export const instalar: Extensao = (pagina) => {
  const { cartoes } = pagina;
  const catalogo = pagina.raiz.get<Catalogo<Peca>>(CATALOGO);

  const abrir = async (arquivo: File): Promise<void> => {
    const revisao = new Revisao(arquivo.name);
    try {
      const sala = revisarSala(await lerBytes(arquivo, LIMITE_DA_SALA), catalogo, revisao);
      pagina.jogar({ semente: novaSemente(), modo: 'classico', sala });
    } catch (erro) {
      if (!(erro instanceof ErroDoJogo)) throw erro;
      return cartoes.avisar('Esta sala não abre', erro.message);
    }
    const avisos = revisao.avisos.map((aviso) => descreverProblema(arquivo.name, aviso));
    if (avisos.length > 0) cartoes.avisar('A sala abriu, mas confira', avisos.join('\n'));
  };

  aoSoltarArquivo((arquivo) => !pareceJogoSalvo(arquivo) && void abrir(arquivo));
  pagina.menus.oferecer(['titulo', 'pausa'], 70, () => ({
    rotulo: 'Abrir sala…',
    discreta: true,
    fazer: () => escolherArquivo('.csv,.tsv,.txt', (arquivo) => void abrir(arquivo)),
  }));
};

import { Catalogo } from '../nucleo/Catalogo';
import type { ClasseDeEntidade } from '../nucleo/Entidade';
import { ErroDeCatalogo } from '../nucleo/erros/ErroDeCatalogo';
import { simplificar } from '../nucleo/simplificar';
import type { Acao, ClasseDeAcao } from './Acao';
import type { Peca } from './Peca';

/** Comandos que existem acima das regras. Uma ação com um destes verbos nunca seria chamada. */
export const RESERVADOS = `acoes ajuda bestiario desfazer dica explorar ir itens mapa menu pausar
  recomecar sair salvar som tela texto`.split(/\s+/);

/** O catálogo do Submundo, que além das entidades conhece as ações. */
export class Acervo extends Catalogo<Peca> {
  /**
   * Recusa uma ação mal declarada, e duas com o mesmo verbo ou a mesma tecla.
   *
   * @param entidades - As classes de entidade.
   * @param acoes - As classes de ação.
   * @param arquivos - De onde veio cada ação, para dizer na recusa qual abrir.
   */
  constructor(
    entidades: readonly ClasseDeEntidade<Peca>[],
    readonly acoes: readonly ClasseDeAcao[],
    arquivos?: ReadonlyMap<ClasseDeAcao, string>,
  ) {
    super(entidades);
    const donos = new Map<string, string>();
    for (const Classe of acoes) {
      const origem = arquivos?.get(Classe) ?? Classe.name;
      const { verbo, tecla } = conferirAcao(Classe, origem);
      const marcas = [`o verbo "${simplificar(verbo)}"`];
      if (tecla) marcas.push(`a tecla "${tecla.toUpperCase()}"`);
      for (const marca of marcas) {
        const outra = donos.get(marca);
        if (outra)
          throw new ErroDeCatalogo(`${outra} e ${origem} têm ${marca}. Troque em uma delas.`);
        donos.set(marca, origem);
      }
    }
  }
}

function conferirAcao(Classe: ClasseDeAcao, origem: string): Acao {
  const exigir = (certo: boolean, regra: string): void => {
    if (!certo) throw new ErroDeCatalogo(`${origem}: ${regra}.`);
  };
  let acao: Acao;
  try {
    acao = new Classe();
  } catch (erro) {
    const causa = `Não deu para criar a ação. Confira os campos e o construtor: ${String(erro)}`;
    throw new ErroDeCatalogo(`${origem}: ${causa}`, { cause: erro });
  }
  const verbo = simplificar(acao.verbo || '');
  exigir(/^[a-z][a-z-]*$/.test(verbo), 'o campo "verbo" deve ser uma palavra só, como "lançar"');
  exigir(!RESERVADOS.includes(verbo), `o verbo "${verbo}" já é um comando do jogo`);
  exigir(Boolean(acao.descricao), 'o campo "descricao" não pode ficar vazio');
  exigir(
    Number.isInteger(acao.turnos) && acao.turnos >= 0 && acao.turnos <= 100,
    'o campo "turnos" deve ser um número inteiro, de 0 a 100',
  );
  exigir(
    Array.isArray(acao.parametros) && acao.parametros.every((um) => um?.forma),
    'o campo "parametros" deve ser uma lista como [ITEM, DIRECAO]',
  );
  return acao;
}

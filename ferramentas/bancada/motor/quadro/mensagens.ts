import type { Programa } from '../execucao/Programa';
import type { Falha, Registro } from '../Motor';

/** O que a página manda ao quadro, depois de ele ter carregado. */
export type Ordem =
  | { readonly tipo: 'preparar'; readonly bibliotecas: string }
  | {
      readonly tipo: 'rodar';
      readonly programa: Programa;
      readonly hash: string;
      readonly guardados: Map<string, string>;
    };

/** O que o quadro conta à página. `ocupado` é um trabalho longo, que o vigia está acompanhando. */
export type Noticia =
  | { readonly tipo: 'comecou' | 'pulso' | 'ocupado' | 'pronto' | 'sair' | 'recarregou' }
  | { readonly tipo: 'registro'; readonly registro: Registro }
  | { readonly tipo: 'falha'; readonly falha: Falha; readonly tratada: boolean }
  | { readonly tipo: 'foco'; readonly dentro: boolean }
  | { readonly tipo: 'aba'; readonly titulo: string; readonly hash: string }
  | { readonly tipo: 'guardar'; readonly chave: string; readonly valor: string | undefined };

/** De quantos em quantos milissegundos um quadro saudável dá sinal de vida. */
export const PULSO = 400;

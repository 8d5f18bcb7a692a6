import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ler, listar, RAIZ } from '../arquivos';
import { podar } from './podar';

/** Uma parte do Excalibur que o `Engine`, a `Scene` ou o `Actor` criam mesmo sem ninguém pedir. */
interface Parte {
  /** Ela fica inteira se o jogo importa do Excalibur um nome assim… */
  readonly nomes: RegExp;
  /** …ou se escreve um código assim, que a usa sem importar nada. */
  readonly codigo?: RegExp;
  /** As classes dela, cada uma com a casca que basta ao resto do Excalibur. */
  readonly cascas: Readonly<Record<string, string>>;
}

const NADA = 'class {}';
const SISTEMA = 'class extends System {}';

const PARTES: Readonly<Record<string, Parte>> = {
  física: {
    nomes: /Colli|Physics|Motion|Body|Trigger|Label|ScreenElement|TileMap|Isometric|Particle/,
    codigo:
      /[. ](vel|acc|angularVelocity|collider|physics(?!: false))\b|(new Actor|extends Actor[^]*super)\(\{[^)]*\b(width|radius)\b|\.actions\b/,
    cascas: {
      CollisionSystem: SISTEMA,
      MotionSystem: SISTEMA,
      PhysicsWorld: NADA,
      Colliders: NADA,
      CircleCollider: NADA,
      CompositeCollider: NADA,
      EdgeCollider: NADA,
      PolygonCollider: NADA,
    },
  },
  ações: {
    nomes: /Action/,
    codigo: /\.actions\b/,
    cascas: { ActionsSystem: SISTEMA, ActionsComponent: 'class extends Component {}' },
  },
  entrada: {
    nomes: /Input|Key|Pointer|Gamepad/,
    codigo: /\.input(Mapper|\.(keyboard|pointers|gamepads))|\.(on|once)\('pointer/,
    cascas: {
      PointerSystem: SISTEMA,
      InputHost: `class {
        constructor({ pointerTarget }) { pointerTarget.style.touchAction = 'none'; }
        setEnabled() {} update() {} clear() {}
      }`,
    },
  },
  carregador: {
    nomes: /Loader|Resource|Image|Sprite|Sound|Gif/,
    codigo: /onPreLoad|\.debug\b|(show|toggle)Debug/,
    cascas: {
      DefaultLoader: 'class { isLoaded = true; }',
      Loader: 'class extends DefaultLoader {}',
      ImageSource: NADA,
    },
  },
  texto: { nomes: /Font|Label|Text/, cascas: { Font: NADA, Text: NADA } },
  luzes: {
    nomes: /Light|Darkness/,
    codigo: /\blighting\b/,
    cascas: { LightingSystem: SISTEMA, FlickerSystem: SISTEMA },
  },
  ladrilhos: {
    nomes: /Tile|Isometric/,
    cascas: { TileMap: NADA, IsometricEntitySystem: SISTEMA },
  },
  depuração: {
    nomes: /Debug/,
    codigo: /\.debug\b|(show|toggle)Debug/,
    cascas: {
      DebugSystem: SISTEMA,
      DebugText: NADA,
      DebugCircleRenderer: NADA,
      DebugLineRenderer: NADA,
      DebugPointRenderer: NADA,
    },
  },
  // Só de ser criado, ele abre um WebGL de teste, mesmo que o `Motor` dispense o resultado.
  detector: {
    nomes: /Detector|Logger|LogLevel/,
    codigo: /new Engine\((?![^]*FeatureDetection: true)/,
    cascas: { Detector: NADA },
  },
  partículas: { nomes: /Particle/, cascas: { ParticleRenderer: NADA } },
  materiais: {
    nomes: /Material/,
    codigo: /createMaterial/,
    cascas: {
      Material: NADA,
      MaterialRenderer: "class { type = 'ex.material'; initialize() {} dispose() {} }",
    },
  },
};

/** As partes dispensáveis do Excalibur que alguma destas fontes usa. */
export function partesEmUso(fontes: readonly string[]): string[] {
  const importados = [...nomesImportados(fontes)];
  return Object.entries(PARTES)
    .filter(
      ([, { nomes, codigo }]) =>
        importados.some((nome) => nomes.test(nome)) || fontes.some((fonte) => codigo?.test(fonte)),
    )
    .map(([parte]) => parte);
}

/** O código das camadas que podem usar o Excalibur. */
export function lerFontesDaTela(): string[] {
  return ['view', 'src'].flatMap((pasta) =>
    listar(join(RAIZ, pasta))
      .filter((nome) => nome.endsWith('.ts'))
      .map((nome) => ler(RAIZ, pasta, nome)),
  );
}

/**
 * Deixa na página só o pedaço do Excalibur que o jogo usa. Quem passar a usar outra parte não
 * precisa mexer aqui: ela volta sozinha.
 */
export function excaliburEnxuto(): Plugin {
  const fontes = lerFontesDaTela();
  const emUso = partesEmUso(fontes);
  const cascas = Object.entries(PARTES).flatMap(([parte, { cascas }]) =>
    emUso.includes(parte) ? [] : Object.entries(cascas),
  );
  return {
    name: 'excalibur-enxuto',
    transform: {
      filter: { id: /excalibur[\\/]build[\\/]esm[\\/]excalibur\.js$/ },
      handler: (codigo) => ({
        code: podar(codigo, nomesImportados(fontes), new Map(cascas)),
        map: null,
      }),
    },
  };
}

/** Com `import * as ex`, não há uma lista: vale toda palavra do arquivo. */
function nomesImportados(fontes: readonly string[]): Set<string> {
  const listas = fontes.flatMap((fonte) =>
    [...fonte.matchAll(/(?:\{([^{}]*)\}\s*from\s*)?['"]excalibur['"]/g)].map(
      ([, lista]) => lista ?? fonte,
    ),
  );
  return new Set(listas.join().match(/\w+/g));
}

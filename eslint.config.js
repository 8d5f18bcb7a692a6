import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const NAO_DETERMINISTICAS = 'random sin cos tan asin acos atan atan2 sinh cosh tanh'.split(' ');

export default defineConfig(
  { ignores: ['dist/', '.passo/', 'coverage/', 'test-results/'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      // Quem confere os nomes globais é o TypeScript.
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/unified-signatures': [
        'error',
        { ignoreOverloadsWithDifferentJSDoc: true },
      ],
    },
  },
  {
    files: ['**/*.ts'],
    ignores: ['test/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // No meio de um capítulo, um nome pode chegar um passo antes de ser usado ou alterado.
    files: ['tutorial/capitulos/*/fornecidos/**'],
    rules: { '@typescript-eslint/no-unused-vars': 'off', 'prefer-const': 'off' },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    // Um observador pode nascer só com o construtor, e ganhar métodos capítulos depois.
    files: ['tutorial/capitulos/**'],
    rules: { '@typescript-eslint/no-extraneous-class': ['error', { allowConstructorOnly: true }] },
  },
  {
    files: ['controller/**', 'view/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: 'inversify',
          allowImportNames: ['injectable', 'inject', 'multiInject', 'optional', 'preDestroy'],
          message: 'Só src/ mexe no contêiner. Aqui valem apenas os decoradores.',
        },
      ],
    },
  },
  {
    files: ['view/**'],
    ignores: ['view/Observada.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name=/^Partida(D[ao]s?[A-Z].*)?$/]',
          message: 'Uma tela só olha a partida: use o tipo Observada.',
        },
        {
          selector:
            'MemberExpression[property.name=/^(executar|avancar|anunciar|narrar|terminar)$/]' +
            ':matches([object.name=jogo], [object.property.name=jogo])',
          message: 'Uma tela não muda o jogo nem fala por ele: envie um comando.',
        },
      ],
    },
  },
  {
    files: ['ferramentas/**'],
    ignores: ['ferramentas/empacotador/empacotar.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: 'vite',
          importNames: ['build'],
          message: 'Use empacotar(), que anota as licenças do que vai dentro.',
        },
      ],
    },
  },
  {
    // A mesma semente e os mesmos comandos têm de dar o mesmo jogo em qualquer máquina.
    files: ['model/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'O modelo não olha o relógio: conte turnos ou tiques.' },
      ],
      'no-restricted-properties': [
        'error',
        ...NAO_DETERMINISTICAS.map((property) => ({
          object: 'Math',
          property,
          message: 'O resultado muda de uma máquina para outra. Use o Sorteio, ou uma tabela.',
        })),
      ],
    },
  },
);

import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import i18next from 'eslint-plugin-i18next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const PURE = ['@/domain', '@/schema', '@/resources'];
const BROWSER = [...PURE, '@/client', '@/hooks', '@/components'];

/** What each folder may import through the aliases, besides itself and the locales. */
const LAYERS = {
  'src/domain': [],
  'src/schema': ['@/domain'],
  'src/resources': ['@/domain', '@/schema'],
  'src/client': PURE,
  'src/providers': [...PURE, '@/client'],
  'src/hooks': [...PURE, '@/client', '@server/api'],
  'src/components': PURE,
  'src/crud': BROWSER,
  'src/app': [...BROWSER, '@/providers', '@/crud', '@/features'],
  'server/platform': [...PURE, '@server/migrations'],
  'server/migrations': ['@server/platform'],
  'server/crud': [...PURE, '@server/platform'],
  'server/modules': [...PURE, '@server/platform', '@server/crud'],
};

for (const feature of readdirSync(new URL('src/features', import.meta.url))) {
  LAYERS[`src/features/${feature}`] = [...BROWSER, '@/providers', '@/crud'];
}

const aliasOf = (folder) => folder.replace(/^src/, '@').replace(/^server/, '@server');
const isPure = (folder) => PURE.includes(aliasOf(folder));
const isEngine = (folder) => folder.endsWith('/crud');

function importRule(folder, allowed) {
  const open = [...allowed, aliasOf(folder)].join('|');
  const patterns = [
    { regex: '^\\.\\./', message: 'Import from another folder through its alias.' },
    { regex: `^(?!(${open})(/|$))@(server|tests)?/`, message: `${folder} may import only ${open}.` },
  ];
  if (folder.startsWith('src/')) {
    patterns.push({
      regex: '^@server/',
      allowTypeImports: true,
      message: 'The browser takes only types from the server.',
    });
  }
  if (isPure(folder)) {
    patterns.push({ regex: '^(node:|react|@mui/|@refinedev/)', message: 'Pure code runs on both sides.' });
  }
  if (isEngine(folder)) {
    patterns.push({ regex: '^@/resources/(?!registry$|modules$)', message: 'An engine names no entity.' });
  }
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'data', 'data-demo', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      // The compiler knows the globals of each side.
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,server}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  Object.entries(LAYERS).map(([folder, allowed]) => importRule(folder, allowed)),
  {
    files: ['src/{domain,schema,resources}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'localStorage',
        'process',
        'Buffer',
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks, i18next },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'i18next/no-literal-string': [
        'error',
        {
          mode: 'jsx-only',
          'jsx-attributes': { include: ['label', 'title', 'alt', 'placeholder', 'aria-label', 'helperText'] },
        },
      ],
    },
  },
);

// The layers of docs/architecture.md, as `npm run lint` holds them. Imports of types count too.

const PURE = ['src/domain', 'src/schema', 'src/resources'];
const BROWSER = [...PURE, 'src/client', 'src/hooks', 'src/components'];

/** What each folder may import, besides itself and the locales. */
const LAYERS = {
  'src/domain': [],
  'src/schema': ['src/domain'],
  'src/resources': ['src/domain', 'src/schema'],
  'src/reading': ['src/domain'],
  'src/client': PURE,
  'src/providers': [...PURE, 'src/client'],
  'src/hooks': [...PURE, 'src/client', 'server/api'],
  'src/components': PURE,
  'src/crud': [...BROWSER, 'src/providers/access-control-provider'],
  'src/features/([^/]+)': [...BROWSER, 'src/reading', 'src/providers', 'src/crud'],
  'src/app': [...BROWSER, 'src/providers', 'src/crud', 'src/features'],
  'server/platform': [...PURE, 'server/migrations'],
  'server/migrations': ['server/platform'],
  'server/crud': [...PURE, 'server/platform'],
  'server/modules': [...PURE, 'src/reading', 'server/platform', 'server/crud'],
};

const rules = [
  ...Object.entries(LAYERS).map(([folder, allowed]) => ({
    name: `${folder.split('/', 2).join('-')}-layer`,
    from: { path: `^(${folder})/` },
    to: { path: '^(src|server|scripts|tests)/', pathNot: `^(${['$1', ...allowed].join('|')})[/.]` },
  })),
  {
    name: 'browser-takes-only-types-from-the-server',
    from: { path: '^src/' },
    to: { path: '^server/', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'pure-code-needs-no-node',
    from: { path: `^(${PURE.join('|')}|src/reading)/` },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'pure-code-needs-no-react',
    from: { path: `^(${PURE.join('|')}|src/reading)/` },
    to: { path: 'node_modules/(@types/)?(react|@mui/|@refinedev/)' },
  },
  {
    name: 'engines-name-no-entity',
    from: { path: '^(src|server)/crud/' },
    to: { path: '^src/resources/(?!(registry|modules|field-paths)\\.ts$)' },
  },
  { name: 'no-import-cycle', from: {}, to: { circular: true } },
  {
    name: 'no-cycle-of-server-modules',
    scope: 'folder',
    from: { path: '^server/modules/[^/]+$' },
    to: { path: '^server/modules/', circular: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};

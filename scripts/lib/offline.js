import { VitePWA } from 'vite-plugin-pwa';
import { deskFilesIn } from './bundle-graph.js';

/**
 * Runs in the service worker, to which its text is copied, so it can use nothing from outside itself.
 * The network comes first, so that whoever has one gets the current build.
 * @param {{request: Request, url: URL}} navigation
 */
async function openPage({ request, url }) {
  const patience = 3000;
  const worker = /** @type {{redirectedAt?: number}} */ (globalThis);
  const hasJustWaited = url.pathname === '/fuel/new' && Date.now() - (worker.redirectedAt ?? 0) < patience;
  const asked = fetch(request).catch(() => undefined);
  const answer = await Promise.race([
    asked,
    new Promise((resolve) => setTimeout(resolve, hasJustWaited ? 0 : patience)),
  ]);
  if (answer && answer.status < 500) return answer;
  if (url.pathname === '/') {
    // With no server, the page of most use is the one that logs fuel.
    worker.redirectedAt = Date.now();
    return Response.redirect(`/fuel/new${url.search}`);
  }
  return (await caches.match('/index.html', { ignoreSearch: true })) ?? (await asked) ?? Response.error();
}

/**
 * The manifest, and a service worker that keeps the app on the device, less the back office's libraries.
 * @returns {import('vite').PluginOption[]}
 */
export function offlineApp() {
  /** @type {string[]} */
  let deskFiles = [];
  return [
    {
      name: 'find-desk-files',
      generateBundle(_options, bundle) {
        deskFiles = deskFilesIn(Object.values(bundle));
      },
    },
    VitePWA({
      // The app registers it after the login, which thus has the connection to itself.
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        id: '/',
        name: 'Tanqueo',
        short_name: 'Tanqueo',
        description: 'Registra el combustible en el surtidor, con o sin señal.',
        lang: 'es',
        start_url: '/fuel/new',
        scope: '/',
        display: 'standalone',
        theme_color: '#12161f',
        background_color: '#12161f',
        icons: [
          { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: '/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['*.{html,js,svg}', 'static/**/*.{js,css,wasm}', 'static/inter-latin-wght-*.woff2'],
        // The photo reader's runtime is fetched only on the driver's say, with its models.
        globIgnores: ['static/ort-*.wasm'],
        manifestTransforms: [(files) => ({ manifest: files.filter(({ url }) => !deskFiles.includes(url)) })],
        dontCacheBustURLsMatching: /^static\//,
        // Without these two, pages would come from the stored copy even with a network.
        navigateFallback: null,
        directoryIndex: null,
        runtimeCaching: [
          {
            urlPattern: ({ request, url }) =>
              request.mode === 'navigate' && !url.pathname.startsWith('/api/'),
            handler: openPage,
          },
        ],
        skipWaiting: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        sourcemap: false,
      },
    }),
  ];
}

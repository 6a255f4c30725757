// Runs before the app loads. It keeps to ES5, so that any browser can read it.

// The page is never painted in the wrong theme.
try {
  var theme = JSON.parse(localStorage.getItem('preferences') || '{}').theme || 'system';
  var dark = theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- ES5 has no catch without a name
} catch (_error) {
  // Storage is closed or damaged: the app picks the theme when it starts.
}

// These came with Chrome 110 and 111, Firefox 115 and Safari 16.4. The app replaces the notice if it starts after all.
if (![].toSorted || !window.OffscreenCanvas || !CSS.supports('color', 'color-mix(in srgb, red, red)')) {
  document.addEventListener('DOMContentLoaded', function () {
    var language = navigator.language.slice(0, 2);
    var notice = document.getElementById('old-' + language) || document.getElementById('old-es');
    if (notice) notice.removeAttribute('hidden');
  });
}

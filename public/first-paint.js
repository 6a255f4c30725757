// Runs before the app loads, so that the page is never painted in the wrong theme.
try {
  const { theme = 'system' } = JSON.parse(localStorage.getItem('preferences') ?? '{}');
  const dark = theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
} catch {
  // Storage is closed or damaged: the app picks the theme when it starts.
}

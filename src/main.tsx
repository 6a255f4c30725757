import '@fontsource-variable/inter';
import './app/zod-settings';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { holdPresses } from './app/hold-presses';
import { followPreferences } from './client/preferences';
import { retryPendingLogout } from './client/session-sync';

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root element.');

retryPendingLogout();
holdPresses();

// The first render waits for the saved language, so that no other shows before it.
void followPreferences().then(() => createRoot(container).render(<App />));

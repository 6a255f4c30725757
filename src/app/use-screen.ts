import { useEffect, useState, type ComponentType } from 'react';

export type ScreenLoader = () => Promise<ComponentType>;
type Failure = 'failed' | 'timedOut';

const LOAD_TIMEOUT = 120_000;
const loaded = new Map<ScreenLoader, ComponentType>();

/** Always the first component that a loader gave: another would remount the page, and lose what was typed in it. */
export async function loadScreen(load: ScreenLoader): Promise<ComponentType> {
  const fresh = await load();
  const screen = loaded.get(load) ?? fresh;
  loaded.set(load, screen);
  return screen;
}

/** Loads a screen's script. Unlike `lazy`, it has a time-out, and renders a loaded screen at once. */
export function useScreen(load: ScreenLoader | undefined): { Screen?: ComponentType; failure?: Failure } {
  const [outcome, setOutcome] = useState<{ load: ScreenLoader; failure?: Failure }>();
  const Screen = load && loaded.get(load);

  useEffect(() => {
    if (!load || Screen) return;
    const timer = window.setTimeout(() => setOutcome({ load, failure: 'timedOut' }), LOAD_TIMEOUT);
    loadScreen(load)
      .then(() => setOutcome({ load }))
      .catch((error: unknown) => {
        console.warn('No se pudo cargar la pantalla', error);
        setOutcome({ load, failure: 'failed' });
      })
      .finally(() => window.clearTimeout(timer));
    return () => window.clearTimeout(timer);
  }, [load, Screen]);

  return { Screen, failure: outcome?.load === load ? outcome?.failure : undefined };
}

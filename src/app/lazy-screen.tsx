import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorView } from '@/components/error-view';
import { LogoLoader } from '@/components/logo-loader';

export type ScreenLoader = () => Promise<ComponentType>;
type Failure = 'failed' | 'missing' | 'timedOut';

const LOAD_TIMEOUT = 120_000;
const loaded = new Map<ScreenLoader, ComponentType>();

/** Keeps the first component that a loader returns. A new one would remount the page, and lose what was typed in it. */
export async function loadScreen(load: ScreenLoader): Promise<ComponentType> {
  const fresh = await load();
  const screen = loaded.get(load) ?? fresh;
  loaded.set(load, screen);
  return screen;
}

/** Whether the server answers that it has no such script, as after an upgrade. */
async function isMissing(error: unknown): Promise<boolean> {
  // Safari's error does not name the script. This file's hashed name changes with every build, so ask for it instead.
  const [script] = /https?:\S+/.exec(String(error)) ?? [import.meta.url];
  const answer = await fetch(script, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  return answer?.status === 404;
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
      .catch(async (error: unknown) => {
        console.warn('No se pudo cargar la pantalla', error);
        setOutcome({ load, failure: 'failed' });
        if (await isMissing(error)) setOutcome({ load, failure: 'missing' });
      })
      .finally(() => window.clearTimeout(timer));
    return () => window.clearTimeout(timer);
  }, [load, Screen]);

  return { Screen, failure: outcome?.load === load ? outcome?.failure : undefined };
}

export function LazyScreen({ load }: { load: ScreenLoader }): ReactNode {
  const { t } = useTranslation();
  const { Screen, failure } = useScreen(load);
  if (Screen) return <Screen />;
  if (failure) return <ErrorView title={t('shell.load.title')} message={t(`shell.load.${failure}`)} />;
  return <LogoLoader />;
}

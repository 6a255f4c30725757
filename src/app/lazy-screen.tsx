import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorView } from '@/components/error-view';
import { LogoLoader } from '@/components/logo-loader';
import { useScreen, type ScreenLoader } from './use-screen';

export function LazyScreen({ load }: { load: ScreenLoader }): ReactNode {
  const { t } = useTranslation();
  const { Screen, failure } = useScreen(load);
  if (Screen) return <Screen />;
  if (failure) return <ErrorView title={t('shell.load.title')} message={t(`shell.load.${failure}`)} />;
  return <LogoLoader />;
}

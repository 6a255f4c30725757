import { useEffect, useState, type ReactNode } from 'react';
import { loadMessages } from '@/client/i18n';
import { useBusiness } from '@/hooks/business-context';
import { useQuestions } from './kept-questions';
import { useUnsentAnswers } from './local-answers';

/** The questions put to the user, and their unsent answers. With none, it loads nothing. */
export function OwnQuestions(): ReactNode {
  const isNeeded = useQuestions().length + useUnsentAnswers(useBusiness().id).length > 0;
  const [panel, setPanel] = useState<ReactNode>();
  useEffect(() => {
    if (!isNeeded) return;
    // If it cannot load, the page around it must go on working.
    Promise.all([import('./questions-panel'), loadMessages('all')]).then(
      ([{ QuestionsPanel }]) => setPanel(<QuestionsPanel />),
      () => undefined,
    );
  }, [isNeeded]);
  return panel;
}

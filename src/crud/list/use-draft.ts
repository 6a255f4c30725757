import { useEffect, useEffectEvent, useState } from 'react';
import { TYPING_PAUSE } from '@/crud/use-debounced';

/** Text that updates with each key, and is committed when the typing pauses. A change from elsewhere replaces it. */
export function useDraft(value: string, commit: (text: string) => void): [string, (text: string) => void] {
  const [state, setState] = useState({ seen: value, text: value, sent: value });
  const { seen, text, sent } = state;
  if (value !== seen) setState({ seen: value, text: value === sent ? text : value, sent: value });

  const send = useEffectEvent(() => {
    setState((current) => ({ ...current, sent: text }));
    commit(text);
  });
  useEffect(() => {
    if (text === sent) return;
    const timer = setTimeout(() => send(), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [text, sent]);

  return [text, (typed) => setState((current) => ({ ...current, text: typed }))];
}

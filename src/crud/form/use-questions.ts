import { useDataProvider } from '@refinedev/core';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAdditions } from '@/crud/extensions/use-additions';
import { ApiError } from '@/client/api-error';
import { useFormat } from '@/hooks/use-format';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { isSameValue } from './form-values';

export interface OpenQuestion {
  message: string;
  answer: (saveAnyway: boolean) => void;
}

interface Questions {
  question?: OpenQuestion;
  /** Asks each question whose fields have changed. False if the user goes back to the form. */
  confirm: (row: Values, stored?: Values) => Promise<boolean>;
}

/** A user who may not read what a question looks up can still save. */
function passIfRefused(error: unknown): undefined {
  if (!(error instanceof ApiError && error.refused)) throw error;
}

/** The `questions` that features add to a resource's form. */
export function useQuestions(resource: Resource): Questions {
  const { t } = useTranslation();
  const format = useFormat();
  const dataProvider = useDataProvider();
  const { questions } = useAdditions(resource);
  const [question, setQuestion] = useState<OpenQuestion>();
  // Saving again after a failure does not repeat a question, which might by then find the row itself.
  const confirmed = useRef<Values>(undefined);

  async function confirm(row: Values, stored?: Values): Promise<boolean> {
    const known = confirmed.current ?? stored ?? {};
    for (const { fields, ask } of questions) {
      if (fields.every((name) => isSameValue(row[name], known[name]))) continue;
      const message = await ask({ row, dataProvider: dataProvider(), format, t }).catch(passIfRefused);
      if (!message) continue;
      const saveAnyway = await new Promise<boolean>((answer) => setQuestion({ message, answer }));
      setQuestion(undefined);
      if (!saveAnyway) return false;
    }
    confirmed.current = row;
    return true;
  }

  return { question, confirm };
}

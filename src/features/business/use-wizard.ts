import { useEffect, useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useResourceForm, type ResourceFormState } from '@/crud/form/use-resource-form';
import { isTimeZone } from '@/domain/calendar';
import { linkInBusiness } from '@/hooks/business-context';
import { notify } from '@/client/toasts';
import { businesses } from '@/resources/businesses';
import { STEPS } from './steps';

interface Wizard {
  form: ResourceFormState;
  index: number;
  step: (typeof STEPS)[number];
  isLast: boolean;
  back: () => void;
  /** Checks this step, then goes to the next or creates the business. */
  advance: (event: FormEvent) => void;
}

function browserTimeZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return isTimeZone(timeZone) ? timeZone : businesses.fields.timeZone.default;
}

export function useWizard(): Wizard {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [index, setIndex] = useState(0);
  const form = useResourceForm({
    resource: businesses,
    initial: { timeZone: browserTimeZone() },
    onSaved: ({ id }) => void navigate(linkInBusiness('/', id), { replace: true }),
  });
  const { problem } = form;

  // The server can refuse a field of an earlier step.
  const refusedAt = STEPS.findIndex(({ fields }) => fields.some((name) => name === problem?.field));
  if (refusedAt >= 0 && refusedAt !== index) setIndex(refusedAt);
  useEffect(() => {
    if (problem && !problem.field) notify('error', t('business.wizard.failed'));
  }, [problem, t]);

  const step = STEPS[index] ?? STEPS[0];
  const isLast = index === STEPS.length - 1;
  return {
    form,
    index,
    step,
    isLast,
    back: () => {
      form.setProblem(undefined);
      setIndex(index - 1);
    },
    advance: (event) => {
      event.preventDefault();
      if (isLast) form.submit();
      else if (form.validate(step.fields)) setIndex(index + 1);
    },
  };
}

import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { UnsavedChangesGuard } from '@/components/unsaved-changes-guard';
import { useWording } from '@/crud/use-wording';
import { KindValue } from '@/crud/values/kind-value';
import { valueAt } from '@/schema/custom-fields';
import { isSameValue } from './form-values';
import { QuestionDialog } from './question-dialog';
import type { Conflict } from './use-conflict';
import type { ResourceFormState } from './use-resource-form';

function TheirChanges({ form, conflict }: { form: ResourceFormState; conflict: Conflict }): ReactElement {
  const { t } = useTranslation();
  const { resource, values } = form;
  const { theirs, changed } = conflict;
  const wording = useWording(resource);
  return (
    <Box component="ul" sx={{ m: 0, mb: 1, p: 0 }}>
      {changed.map((name) => (
        <Box
          key={name}
          component="li"
          sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, minHeight: 32 }}
        >
          <strong>{wording.field(name)}:</strong>
          <KindValue resource={resource} name={name} value={valueAt(theirs, name)} labels={theirs.labels} />
          {name in values && !isSameValue(values[name], valueAt(theirs, name)) && (
            <Button
              size="small"
              variant="outlined"
              color="inherit"
              onClick={() => form.setValue(name, valueAt(theirs, name))}
            >
              {t('crud.conflict.useTheirs')}
            </Button>
          )}
        </Box>
      ))}
    </Box>
  );
}

/** What concerns a form as a whole: a conflict, a refusal that names none of its fields, a question at Save, and leaving it unsaved. */
export function FormAlerts({ form }: { form: ResourceFormState }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(form.resource);
  const { conflict, question } = form;
  const problem = form.fields.some(([name]) => name === form.problem?.field) ? undefined : form.problem;
  const alerts = useRef<HTMLDivElement>(null);

  useEffect(() => alerts.current?.focus(), [problem, conflict]);

  return (
    <>
      <UnsavedChangesGuard when={form.isDirty} />
      {question && <QuestionDialog question={question} confirmLabel={t('common.question.save')} />}
      {(problem ?? conflict) && (
        <Box ref={alerts} tabIndex={-1} sx={{ display: 'grid', gap: 1, mb: 2.5, outline: 0 }}>
          {problem && <Alert severity="error">{wording.problem(problem)}</Alert>}
          {conflict && (
            <Alert severity="warning">
              <AlertTitle>{t('errors.stale')}</AlertTitle>
              <TheirChanges form={form} conflict={conflict} />
              {t('crud.conflict.explanation')}
            </Alert>
          )}
        </Box>
      )}
    </>
  );
}

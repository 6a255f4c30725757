import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { useAdditions } from '@/crud/extensions/use-additions';
import { groupFields } from '@/crud/field-groups';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import { useTranslate } from '@/hooks/use-translate';
import { FormAlerts } from './form-alerts';
import { FormFields } from './form-fields';
import type { ResourceFormState } from './use-resource-form';

interface ResourceFormProps {
  form: ResourceFormState;
  onCancel?: () => void;
  onSaveAndAdd?: () => void;
}

/** A whole form: its sections, and buttons that stay in reach. */
export function ResourceForm({ form, onCancel, onSaveAndAdd }: ResourceFormProps): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate({ ...form.stored, ...form.values });
  const isPhone = useIsPhone();
  const groups = groupFields(form.fields, useAdditions(form.resource).sections);
  // A field that an answer brings in later must not hide the form while its input loads.
  const [steady] = useState(() => form.fields.map(([name]) => name));
  return (
    <form noValidate onSubmit={form.submit}>
      <FormAlerts form={form} />
      <Stack spacing={2} sx={{ '& :is(input, textarea, button)': { scrollMarginBottom: 96 } }}>
        {groups.map(({ label, fields }) => (
          <Panel key={label} title={translate([label])}>
            <FormFields form={form} names={fields.map(([name]) => name)} steady={steady} />
          </Panel>
        ))}
      </Stack>
      <Box
        sx={{
          display: 'flex',
          justifyContent: 'flex-end',
          gap: 1,
          position: 'sticky',
          bottom: 0,
          zIndex: 2,
          py: 1.5,
          bgcolor: 'background.default',
        }}
      >
        {onCancel && <ActionButton action="cancel" onClick={onCancel} disabled={form.isSaving} />}
        {onSaveAndAdd && !isPhone && (
          <Button variant="outlined" onClick={onSaveAndAdd} disabled={form.isSaving}>
            {t('crud.form.saveAndAdd')}
          </Button>
        )}
        <ActionButton action="save" type="submit" busy={form.isSaving} />
      </Box>
    </form>
  );
}

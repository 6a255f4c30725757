import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { ActionButton } from '@/components/action-button';
import { useAdditions } from '@/crud/extensions/use-additions';
import { groupFields } from '@/crud/field-groups';
import { Panel } from '@/crud/panel';
import { useTranslate } from '@/providers/use-translate';
import { FormAlerts } from './form-alerts';
import { FormFields } from './form-fields';
import type { ResourceFormState } from './use-resource-form';

/** A whole form: its sections, and buttons that stay in reach. */
export function ResourceForm({
  form,
  onCancel,
}: {
  form: ResourceFormState;
  onCancel?: () => void;
}): ReactElement {
  const translate = useTranslate();
  const groups = groupFields(form.fields, useAdditions(form.resource).sections);
  return (
    <form noValidate onSubmit={form.submit}>
      <FormAlerts form={form} />
      <Stack spacing={2} sx={{ '& :is(input, textarea, button)': { scrollMarginBottom: 96 } }}>
        {groups.map(({ label, fields }) => (
          <Panel key={label} title={translate([label])}>
            <FormFields form={form} names={fields.map(([name]) => name)} />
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
        <ActionButton action="save" type="submit" busy={form.isSaving} />
      </Box>
    </form>
  );
}

import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { FormAlerts } from '@/crud/form/form-alerts';
import { FormFields } from '@/crud/form/form-fields';
import { useResourceForm } from '@/crud/form/use-resource-form';
import { Panel } from '@/crud/panel';
import { useBusiness } from '@/hooks/business-context';
import { inBackground, refreshBusiness } from '@/client/session-sync';
import { businesses } from '@/resources/businesses';
import { STEPS } from './steps';

export function ConfigurationForm(): ReactNode {
  const { t } = useTranslation();
  const form = useResourceForm({
    resource: businesses,
    row: useBusiness(),
    onSaved: () => inBackground(refreshBusiness),
  });
  return (
    <form noValidate onSubmit={form.submit}>
      <FormAlerts form={form} />
      <Stack spacing={2}>
        {STEPS.map(({ key, fields }) => (
          <Panel key={key} title={t(`business.steps.${key}.title`)}>
            <FormFields form={form} names={fields} />
          </Panel>
        ))}
      </Stack>
      <Box
        sx={{
          position: form.isDirty ? 'sticky' : 'static',
          bottom: 0,
          zIndex: 2,
          py: 1.5,
          textAlign: 'right',
          bgcolor: 'background.default',
        }}
      >
        <ActionButton action="save" type="submit" busy={form.isSaving} />
      </Box>
    </form>
  );
}

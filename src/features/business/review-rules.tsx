import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FormFields } from '@/crud/form/form-fields';
import type { ResourceFormState } from '@/crud/form/use-resource-form';
import { useBusiness } from '@/hooks/business-context';
import { REVIEW_RULES } from './steps';

const HEAD = {
  width: 1,
  gap: 2,
  p: { xs: 2, sm: 2.5 },
  font: 'inherit',
  textAlign: 'left',
  borderRadius: 'inherit',
};

function Heading({ title, help }: { title: string; help: string }): ReactElement {
  return (
    <div>
      <Typography variant="subtitle2" component="h3">
        {title}
      </Typography>
      <Typography variant="body2" color="text.secondary">
        {help}
      </Typography>
    </div>
  );
}

/** Working hours and a switch for each flag. They start folded, since a small firm needs neither. */
export function ReviewRules({ form }: { form: ResourceFormState }): ReactElement {
  const { t } = useTranslation();
  const { serverReadsPhotos } = useBusiness();
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && REVIEW_RULES.some((name) => name === form.problem?.field)) setOpen(true);
  return (
    <Paper component="section" variant="outlined" aria-label={t('business.rules.title')}>
      <Typography variant="h3" component="h2">
        <ButtonBase aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} sx={HEAD}>
          <Box component="span" sx={{ flex: 1 }}>
            {t('business.rules.title')}{' '}
            <Typography component="span" variant="body2" color="text.secondary" sx={{ display: 'block' }}>
              {t('business.rules.intro')}
            </Typography>
          </Box>
          <ExpandMore color="action" sx={{ rotate: isOpen ? '180deg' : undefined }} />
        </ButtonBase>
      </Typography>
      {isOpen && (
        <Stack spacing={2} sx={{ p: HEAD.p, '&&': { pt: 0 } }}>
          <Heading
            title={t('resources.businesses.fields.workingDays')}
            help={t('business.rules.hoursHelp')}
          />
          <FormFields form={form} names={['workingDays', 'workStart', 'workEnd']} />
          {serverReadsPhotos && (
            <>
              <Heading title={t('crud.photos')} help={t('reading.switchHelp')} />
              <FormFields form={form} names={['readPhotos']} />
            </>
          )}
          <Heading title={t('resources.fuel-logs.fields.flags')} help={t('business.rules.flagsHelp')} />
          <FormFields form={form} names={['disabledFlags']} />
        </Stack>
      )}
    </Paper>
  );
}

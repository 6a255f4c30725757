import Box from '@mui/material/Box';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { NumberField } from '@/components/number-field';
import { RowPicker } from '@/crud/inputs/row-picker';
import { Panel } from '@/crud/panel';
import { MOST_LABELS } from '@/domain/labels';
import { vehicles } from '@/resources/vehicles';
import { PaperSelect } from './paper-select';
import { PrintStatus } from './print-status';
import { KINDS, useGenerator, type Generator } from './use-generator';

function Order({ generator }: { generator: Generator }): ReactElement {
  const { t } = useTranslation();
  const { kind, amount, vehicleIds, unlabelled = 0, error, change, printer } = generator;
  const presentation = { required: true, disabled: printer.isBusy, error: error !== undefined };

  if (kind === 'unlabelled') {
    const max = MOST_LABELS;
    return (
      <Typography variant="body2" color="text.secondary">
        {t(unlabelled === 0 ? 'labels.generator.allLabelled' : 'labels.generator.unlabelledHelp', { max })}
      </Typography>
    );
  }
  return kind === 'blank' ? (
    <NumberField
      {...presentation}
      whole
      label={t('fields.amount')}
      helperText={error ?? t('labels.generator.blankHelp', { max: MOST_LABELS })}
      value={amount}
      onChange={(typed) => change({ amount: typed })}
    />
  ) : (
    <RowPicker
      multiple
      target={vehicles.name}
      ids={vehicleIds}
      onChange={(ids) => change({ vehicleIds: ids })}
      presentation={{
        ...presentation,
        label: t('fields.vehicleIds'),
        helperText: error ?? t('labels.generator.chosenHelp'),
      }}
    />
  );
}

export function GeneratorPanel(): ReactElement {
  const { t } = useTranslation();
  const generator = useGenerator();
  const { kind, unlabelled, printer } = generator;

  return (
    <Panel title={t('labels.generator.title')}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) 2fr' },
          gap: 3,
        }}
      >
        <Stack
          component="form"
          noValidate
          spacing={2}
          onSubmit={(event) => {
            event.preventDefault();
            generator.generate();
          }}
        >
          <RadioGroup row aria-label={t('labels.generator.kind')} value={kind}>
            {KINDS.map((option) => (
              <FormControlLabel
                key={option}
                value={option}
                disabled={printer.isBusy}
                control={<Radio onChange={() => generator.change({ kind: option })} />}
                label={t(`labels.generator.kinds.${option}`, { total: unlabelled ?? '…' })}
              />
            ))}
          </RadioGroup>
          <Order generator={generator} />
          <Box sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr', sm: '1fr auto' }, gap: 2 }}>
            <PaperSelect disabled={printer.isBusy} />
            <ActionButton
              action="pdf"
              type="submit"
              variant="contained"
              busy={printer.isBusy}
              disabled={kind === 'unlabelled' && !unlabelled}
            >
              {t('labels.generator.generate')}
            </ActionButton>
          </Box>
        </Stack>
        <PrintStatus state={printer.state} planned={generator.count} />
      </Box>
    </Panel>
  );
}

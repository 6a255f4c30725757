import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ErrorOutline from '@mui/icons-material/ErrorOutline';
import QrCode2 from '@mui/icons-material/QrCode2';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import LinearProgress from '@mui/material/LinearProgress';
import MenuItem from '@mui/material/MenuItem';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '@/client/store';
import { ActionButton } from '@/components/action-button';
import { NumberField } from '@/components/number-field';
import { RowPicker } from '@/crud/inputs/row-picker';
import { Panel } from '@/crud/panel';
import { MOST_LABELS } from '@/domain/labels';
import { vehicles } from '@/resources/vehicles';
import { chosenPaper, type PrintState } from './use-printer';
import { LABELS_PER_SHEET, PAPERS, type Paper } from './sheet/sheet-order';
import { KINDS, useGenerator, type Generator } from './use-generator';

const ICONS = {
  ready: <QrCode2 color="action" fontSize="large" />,
  generating: <QrCode2 color="primary" fontSize="large" />,
  done: <CheckCircleOutlined color="success" fontSize="large" />,
  failed: <ErrorOutline color="error" fontSize="large" />,
};

const STYLE = {
  alignItems: 'center',
  justifyContent: 'center',
  textAlign: 'center',
  gap: 1,
  p: 2.5,
  minHeight: 180,
  borderRadius: 1,
  bgcolor: 'action.hover',
};

/** `planned` is how many labels the form asks for. */
function PrintStatus({ state, planned }: { state: PrintState; planned?: number }): ReactElement {
  const { t } = useTranslation();
  const count = ('count' in state && state.count) || planned;
  return (
    <Stack sx={STYLE}>
      {ICONS[state.step]}
      <Typography role="status" sx={{ fontWeight: 600 }}>
        {state.step === 'failed' ? state.message : t(`labels.print.${state.step}`)}
      </Typography>
      {state.step === 'generating' && (
        <LinearProgress
          aria-label={t('labels.print.generating')}
          variant={state.count ? 'determinate' : 'indeterminate'}
          value={state.count && (100 * state.drawn) / state.count}
          sx={{ width: '100%', maxWidth: 280, '& span': { transitionDuration: '0.1s' } }}
        />
      )}
      {count !== undefined && state.step !== 'failed' && (
        <Typography variant="body2" color="text.secondary">
          {state.step === 'generating'
            ? t('labels.print.progress', { drawn: state.drawn, total: count })
            : `${t('labels.print.labels', { count })} · ${t('labels.print.sheets', { count: Math.ceil(count / LABELS_PER_SHEET) })}`}
        </Typography>
      )}
      {state.step === 'done' && (
        <Button size="small" onClick={state.download}>
          {t('labels.print.again')}
        </Button>
      )}
    </Stack>
  );
}

function PaperSelect({ disabled }: { disabled: boolean }): ReactElement {
  const { t } = useTranslation();
  return (
    <TextField
      select
      label={t('labels.generator.paper')}
      disabled={disabled}
      value={useStore(chosenPaper)}
      onChange={({ target }) => chosenPaper.set(target.value as Paper)}
    >
      {PAPERS.map((paper) => (
        <MenuItem key={paper} value={paper}>
          {t(`labels.papers.${paper}`)}
        </MenuItem>
      ))}
    </TextField>
  );
}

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

import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import {
  createContext,
  useContext,
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type ReactElement,
} from 'react';
import { useTranslation } from 'react-i18next';
import { notify } from '@/client/toasts';
import { CellFrame } from '@/crud/editing/cell-editor';
import { RowChanges } from '@/crud/editing/row-changes';
import type { CellEditorProps } from '@/crud/extensions/extension';
import { useResourceForm } from '@/crud/form/use-resource-form';
import { asText, type InputProps } from '@/crud/inputs/input-props';
import { ReadingInput } from '@/crud/inputs/reading-input';
import { useWording } from '@/crud/use-wording';
import { correctReceipt, type CorrectedReceipt } from '@/domain/fuel/correct-receipt';
import { OVERRIDABLE_CODES } from '@/domain/fuel/entry';
import { RECEIPT_FIGURES, type ReceiptFigure } from '@/domain/fuel/receipt';
import { LIMITS } from '@/domain/limits';
import { useBusiness } from '@/hooks/business-context';
import { useApiQuery, type DataOf } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs } from '@/resources/fuel-logs';
import { dimensionOf } from '@/schema/dimensions';
import type { Values } from '@/schema/row';

type Context = DataOf<'GET ./vehicle/fuel-log/:id/context'>;
/** The figure to work out from the other two, or that all three are right. */
type Answer = ReceiptFigure | 'keep';

const READINGS = ['mileage', 'oldMeterEnd', 'newMeterStart'];

const Vehicle = createContext<Context['vehicle'] | undefined>(undefined);

function PanelInput(props: InputProps): ReactElement {
  return <ReadingInput {...props} vehicle={useContext(Vehicle)} />;
}

interface DisagreementProps {
  log: Values;
  /** The figures that could be the wrong one, each with what the other two give for it. */
  offers: [ReceiptFigure, unknown][];
  answer: Answer | undefined;
  onAnswer: (answer: Answer) => void;
}

function Disagreement({ log, offers, answer, onAnswer }: DisagreementProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs, log);
  const format = useFormat();
  const id = useId();
  const option = (value: Answer, label: string): ReactElement => (
    <FormControlLabel
      key={value}
      {...{ value, label }}
      control={<Radio size="small" />}
      slotProps={{ typography: { variant: 'body2' } }}
    />
  );
  return (
    <FormControl data-unanswered={answer === undefined || undefined}>
      <FormLabel id={id} sx={{ typography: 'subtitle2' }}>
        {t('capture.disagreement.title')}
      </FormLabel>
      <RadioGroup
        aria-labelledby={id}
        value={answer ?? ''}
        onChange={(_event, value) => onAnswer(value as Answer)}
      >
        {offers.map(([name, figure]) => {
          const value = format.quantity(Number(figure), dimensionOf(fuelLogs.fields[name], log));
          return option(name, t('capture.disagreement.change', { field: wording.field(name), value }));
        })}
        {option('keep', t('capture.disagreement.keep'))}
      </RadioGroup>
    </FormControl>
  );
}

function Correction({ cell, context }: { cell: CellEditorProps; context: Context }): ReactElement {
  const { resource, row, name, onClose } = cell;
  const { t } = useTranslation();
  const { taxRate } = useBusiness();
  const [answer, setAnswer] = useState<Answer>();
  const [isOverriding, setOverriding] = useState(false);
  const correct = (stored: Values, changes: Values, chosen: Answer | undefined): CorrectedReceipt =>
    correctReceipt(stored, changes, {
      workedOut: context.workedOut,
      chosen: chosen === 'keep' ? undefined : chosen,
      taxRate,
    });

  const form = useResourceForm({
    resource,
    row,
    fields: [name, 'reason', ...(isOverriding ? ['overrideReason'] : [])],
    onSaved: () => onClose(true),
    complete(changes, stored) {
      const { following, disagrees } = correct(stored, changes, answer);
      if (disagrees && !answer) return { problem: { code: 'chooseWrongFigure' } };
      if (!isOverriding) return { value: { ...changes, ...following, strict: true } };
      if (!changes.overrideReason) return { problem: { code: 'required', field: 'overrideReason' } };
      // The earlier reason is kept, because it may explain another failed check.
      const earlier = stored.systemReason ? '' : asText(stored.overrideReason);
      const overrideReason = `${earlier}\n${asText(changes.overrideReason)}`.slice(-LIMITS.noteLength).trim();
      return { value: { ...changes, ...following, overrideReason, strict: true } };
    },
  });
  const { stored = row, problem } = form;
  const typed = { [name]: form.values[name] };
  const isAsked = correct(stored, typed, undefined).disagrees;
  if (!isAsked && answer) setAnswer(undefined);
  const changes = Object.entries(correct(stored, typed, answer).following)
    .filter(([field, to]) => field in stored && to !== stored[field])
    .map(([field, to]) => ({ field, from: stored[field], to }));

  const isOmission =
    problem?.field === name &&
    (name === 'mileage' ? typed[name] === null : name === 'totalExpense' && typed[name] === 0);
  const canOverride =
    problem && name !== 'overrideReason' && (OVERRIDABLE_CODES.includes(problem.code) || isOmission);

  function override(): void {
    form.setValue('overrideReason', null);
    setOverriding(true);
  }

  return (
    <CellFrame cell={cell} form={form} Input={READINGS.includes(name) ? PanelInput : undefined}>
      {isAsked && (
        <Disagreement
          log={stored}
          offers={RECEIPT_FIGURES.filter((figure) => figure !== name).map((figure) => [
            figure,
            correct(stored, typed, figure).following[figure],
          ])}
          answer={answer}
          onAnswer={(given) => {
            setAnswer(given);
            form.setProblem(undefined);
          }}
        />
      )}
      {changes.length > 0 && (
        <RowChanges resource={resource} change={{ changes, labels: {}, units: stored }} />
      )}
      {canOverride && !isOverriding && (
        <Button variant="outlined" color="warning" size="small" onClick={override}>
          {t('capture.override.action')}
        </Button>
      )}
    </CellFrame>
  );
}

/** A log's cell is corrected as its form would: worked-out figures follow, and a reading is typed as the panel shows it. */
export function LogCellEditor(cell: CellEditorProps): ReactElement {
  const { t } = useTranslation();
  const { data, state, error } = useApiQuery('GET ./vehicle/fuel-log/:id/context', {
    params: { id: cell.row.id },
  });
  const [context, setContext] = useState<Context>();
  if (!context && data && state.isFetchedAfterMount && !error) setContext(data);
  const failure = !context && state.isFetchedAfterMount ? error?.message : undefined;
  const giveUp = useEffectEvent((message: string) => {
    notify('error', message);
    cell.onClose();
  });
  useEffect(() => {
    if (failure) giveUp(failure);
  }, [failure]);
  if (!context) {
    const { top, left } = cell.place;
    return (
      <CircularProgress
        size={16}
        aria-label={t('common.loading')}
        sx={{ position: 'fixed', top: top + 4, left: left + 4, zIndex: 'modal' }}
      />
    );
  }
  return (
    <Vehicle value={context.vehicle}>
      <Correction cell={cell} context={context} />
    </Vehicle>
  );
}

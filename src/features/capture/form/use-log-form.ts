import { useState } from 'react';
import { serverNow } from '@/client/server-clock';
import { useCheckedForm } from '@/components/use-checked-form';
import type { readEntry } from '@/crud/form/form-values';
import { findMissingCustom, findUnreadNumber } from '@/crud/inputs/input-props';
import { checkValues, OVERRIDABLE_CODES, type Asset } from '@/domain/fuel/entry';
import type { FuelType } from '@/domain/fuel/fuel-types';
import { RECEIPT_FIGURES } from '@/domain/fuel/receipt';
import type { Problem } from '@/domain/problem';
import type { ReadablePhoto, ReadFigures } from '@/domain/reading/figures';
import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { preparePhoto } from '@/features/capture/photos/prepare-photo';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { fuelLogs } from '@/resources/fuel-logs';
import { spreadCustom } from '@/schema/custom-fields';
import { appliesTo, type NamedField } from '@/schema/fields';
import type { AnyRow, Values } from '@/schema/row';
import { findOmissions, toEntry } from './check-log';
import { customLogFields, fieldsToSend, vehicleDefaults } from './custom-values';
import { logFields } from './log-fields';
import { asEntered, blankValues, completeValues, idleFields, productOf, workedOutFigure } from './log-values';
import { readValues, type PhotoReading } from './read-values';
import { useLogWords, type LogWords } from './use-log-words';

type EntryReader = typeof readEntry;

const PATIENCE = 3000;

const takeAsTyped: EntryReader = (_resource, { fields, values }) => {
  const problem = findUnreadNumber(fields, values);
  return problem ? { problem } : { value: Object.fromEntries(fields.map(([name]) => [name, values[name]])) };
};

/**
 * The declaration's validators weigh too much to hold up the form, so they load while it is filled in. If the
 * signal went before they were stored, the log is saved on the entry rules alone, and the server checks the rest.
 */
function loadEntryReader(): Promise<EntryReader> {
  return Promise.race([
    import('@/crud/form/form-values').then(
      (loaded) => loaded.readEntry,
      () => takeAsTyped,
    ),
    new Promise<EntryReader>((resolve) => window.setTimeout(() => resolve(takeAsTyped), PATIENCE)),
  ]);
}

interface LogFormOptions {
  initial: Values;
  initialProblem?: Problem;
  asset: Asset;
  /** For a new log. */
  vehicle?: LoggableVehicle;
  paymentType?: string;
  /** The log being corrected. */
  stored?: AnyRow;
  /** The field that has the focus at first, if it is empty. */
  firstField?: string;
  /** Which photos fill the form: all, or only those that it did not start with. Left out, none does. */
  reads?: 'all' | 'new';
}

export interface LogForm extends Pick<
  LogFormOptions,
  'asset' | 'vehicle' | 'stored' | 'firstField' | 'reads'
> {
  /** Those of this kind of log. */
  fields: NamedField[];
  /** Those of them that this product on this vehicle has no use for. They are saved blank. */
  idle: string[];
  product: FuelType | null;
  words: LogWords;
  /** What the user has set. A field that is `undefined` here is worked out. */
  entered: Values;
  /** That, and what was read from the photos into the fields that it leaves open. */
  given: Values;
  values: Values;
  isDirty: boolean;
  set: (name: string, value: unknown) => void;
  setPhoto: (name: string, file: File) => Promise<void>;
  photoToRead: (name: ReadablePhoto) => Blob | undefined;
  /** What a photo shows, once it has been read, and what both show together. */
  figuresOf: (name: ReadablePhoto) => ReadFigures | undefined;
  figures: ReadFigures;
  takeReading: (name: ReadablePhoto, reading: PhotoReading) => void;
  /** Whether a field's value is the photo's. */
  wasRead: (name: string) => boolean;
  /** The photos that are being shrunk. */
  preparing: string[];
  /** The first is shown under its field. */
  problems: Problem[];
  refuse: (...problems: Problem[]) => void;
  /** Whether giving a reason would override it. */
  canOverride: (problem: Problem) => boolean;
  /** What to send (of a correction, the changes), unless a value is refused. */
  read: (overrideReason?: string) => Promise<Values | undefined>;
}

function withConsequences(name: string, value: unknown): Values {
  if (name === 'kind') return { kind: value, fuelGaugeInitial: undefined, fuelGaugeFinal: undefined };
  if (name === 'fullTank' && value === true) return { fullTank: true, fuelGaugeFinal: null };
  return { [name]: value };
}

/** The state of the form, for a new log and for a correction alike. */
export function useLogForm({
  initial,
  initialProblem,
  asset,
  stored,
  firstField,
  reads,
  ...assumptions
}: LogFormOptions): LogForm {
  const viewer = useViewer();
  const business = useBusiness();
  const { taxRate } = business;
  const { values: entered, getValues, reset } = useCheckedForm(asEntered(spreadCustom(initial)));
  const [isDirty, setDirty] = useState(false);
  const [problems, setProblems] = useState(initialProblem ? [initialProblem] : []);
  const [preparing, setPreparing] = useState<string[]>([]);
  const [readings, setReadings] = useState<Partial<Record<ReadablePhoto, PhotoReading>>>({});
  const [first] = useState(initial);
  const figures = { ...figuresOf('panelImage'), ...figuresOf('billImage') };
  const fromPhotos = readValues(entered, figures);
  const given = { ...entered, ...fromPhotos };
  const allFields = logFields(viewer.role, stored ? 'update' : 'create', customLogFields(business, entered));
  const defaults = vehicleDefaults(business, assumptions.vehicle);
  const complete = completeValues(allFields, given, { ...assumptions, taxRate, defaults });
  // What a stored log holds stays in sight, or it could not be corrected.
  const idle = idleFields(complete, asset).filter((name) => (stored?.[name] ?? false) === false);
  const blanks = stored ?? blankValues(allFields);
  const values = { ...complete, ...Object.fromEntries(idle.map((name) => [name, blanks[name]])) };
  const fields = allFields.filter(([, field]) => appliesTo(fuelLogs, field, values));
  const product = productOf(values, asset);
  const words = useLogWords({ ...asset, fuelType: product });

  function photoToRead(name: ReadablePhoto): Blob | undefined {
    const photo = entered[name];
    const isOfUse = name === 'panelImage' ? asset.meter !== 'none' : entered.kind !== 'consumption';
    const isWanted = reads === 'all' || (reads === 'new' && photo !== first[name]);
    return photo instanceof Blob && isOfUse && isWanted ? photo : undefined;
  }

  function figuresOf(name: ReadablePhoto): ReadFigures | undefined {
    const reading = readings[name];
    if (!reading || reading.photo !== photoToRead(name)) return undefined;
    return name === 'panelImage' || reading.product === productOf(entered, asset)
      ? reading.figures
      : undefined;
  }

  function takeReading(name: ReadablePhoto, reading: PhotoReading): void {
    const found = Object.entries(reading.figures).flatMap(([field, figure]) => (figure ? field : []));
    const current = getValues();
    // A field that was typed in and emptied is open to a new photo. In a restored draft, it stays empty.
    const emptied = found.filter((field) => current[field] === null || current[field] === '');
    if (emptied.length > 0 && reading.photo !== first[name])
      reset({ ...current, ...Object.fromEntries(emptied.map((field) => [field, undefined])) });
    setReadings((others) => ({ ...others, [name]: reading }));
    setProblems((shown) =>
      shown.filter(({ code, field = '' }) => code !== 'required' || !found.includes(field)),
    );
  }

  function canOverride({ code, field }: Problem): boolean {
    const now = serverNow();
    const entry = toEntry(values, now);
    const isOmission = findOmissions(entry, asset).some((one) => one.code === code && one.field === field);
    return isOmission ? !checkValues(entry, now, asset) : OVERRIDABLE_CODES.includes(code);
  }

  function set(name: string, value: unknown): void {
    // Only one figure of a stored receipt is worked out at a time, since no last price stands in for another.
    const isHandedOver = value === undefined && RECEIPT_FIGURES.some((figure) => figure === name);
    const current = getValues();
    const released = stored && isHandedOver ? workedOutFigure(current) : undefined;
    reset({
      ...current,
      ...(released && { [released]: stored?.[released] }),
      ...withConsequences(name, value),
    });
    setDirty(true);
    if (value !== undefined) setProblems([]);
    void loadEntryReader();
  }

  async function setPhoto(name: string, file: File): Promise<void> {
    setPreparing((names) => [...names, name]);
    const outcome = await preparePhoto(file);
    setPreparing((names) => names.toSpliced(names.indexOf(name), 1));
    if (outcome.problem) setProblems([{ ...outcome.problem, field: name }]);
    else set(name, outcome.value);
  }

  async function read(overrideReason?: string): Promise<Values | undefined> {
    const readEntry = await loadEntryReader();
    const now = serverNow();
    // A correction need not supply what its log never had.
    const sent = fieldsToSend(fields, entered, stored ? values : defaults);
    const outcome = readEntry(fuelLogs, {
      fields: overrideReason ? [...sent, ['overrideReason', fuelLogs.fields.overrideReason]] : sent,
      values: { ...values, overrideReason },
      stored,
      viewer,
      now,
    });
    const entry = toEntry(values, now);
    const fault =
      outcome.problem ?? checkValues(entry, now, asset) ?? findMissingCustom(stored ? sent : fields, values);
    // On a form that is still empty, the first thing that is missing is the one at its top.
    const problem = (fault && !isDirty && !stored && findOmissions(entry, asset)[0]) || fault;
    setProblems(problem ? [problem] : []);
    if (outcome.problem || problem) return undefined;
    const workedOut = values.kind === 'fill' && workedOutFigure(given);
    return { ...outcome.value, ...(workedOut && { workedOut }) };
  }

  return {
    ...{ fields, entered, values, set, setPhoto, preparing, problems, read, stored, firstField },
    ...{ asset, idle, product, words, canOverride },
    ...{ reads, given, photoToRead, figuresOf, figures, takeReading },
    wasRead: (name) => name in fromPhotos,
    vehicle: assumptions.vehicle,
    isDirty,
    refuse: (...found) => setProblems(found),
  };
}

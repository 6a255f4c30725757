import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { serverNow } from '@/client/server-clock';
import { PhotoCutOut } from '@/components/photo-cut-out';
import { useImageUrl } from '@/crud/inputs/image-file';
import { HOUR, localDate, startOfLocalDay } from '@/domain/calendar';
import { PHOTO_OF, type ReadName } from '@/domain/reading/figures';
import type { Figure } from '@/domain/reading/reading';
import type { LogForm } from '@/features/capture/form/use-log-form';
import { useBusiness } from '@/hooks/business-context';

const DIMENSIONS = {
  fuelAmount: 'volume',
  fuelCost: 'unitPrice',
  totalExpense: 'money',
  tax: 'money',
} as const;
/** A panel's tenths and a receipt's last digit are not worth a word. */
const LEAST_DIFFERENCE = { mileage: 2, fuelAmount: 0.01, totalExpense: 0.01 };

interface ReadNoteProps {
  form: LogForm;
  name: ReadName;
  figure: Figure<number | string>;
}

interface Note {
  text: string;
  /** Puts the photo's figure in place of what the form holds. */
  use?: () => void;
}

function useNote({ form, name, figure: { value } }: ReadNoteProps): Note | undefined {
  const { t } = useTranslation();
  const { timeZone } = useBusiness();
  const { format } = form.words;
  if (name === 'date') {
    // A receipt gives no time to order the log by, and an old one may be the wrong paper, so its date is only offered.
    if (form.entered.occurredAt || String(value) >= localDate(serverNow(), timeZone)) return undefined;
    const noon = new Date(startOfLocalDay(String(value), timeZone) + 12 * HOUR).toISOString();
    return {
      text: t('photoReader.dated', { date: format.date(value) }),
      use: () => form.set('occurredAt', noon),
    };
  }
  if (form.wasRead(name)) return { text: t('photoReader.read') };
  if (name !== 'mileage' && name !== 'fuelAmount' && name !== 'totalExpense') return undefined;
  const [held, read] = [form.values[name], Number(value)];
  if (typeof held !== 'number' || Math.abs(held - read) <= LEAST_DIFFERENCE[name]) return undefined;
  const shown = name === 'mileage' ? format.reading(read) : format.quantity(read, DIMENSIONS[name]);
  return { text: t('photoReader.differs', { value: shown }), use: () => form.set(name, read) };
}

/** Under a field: the place on the photo that its figure was read from, or that shows another than was typed. */
export function ReadNote(props: ReadNoteProps): ReactNode {
  const { form, name, figure } = props;
  const { t } = useTranslation();
  const note = useNote(props);
  const url = useImageUrl(form.entered[PHOTO_OF[name]]);
  if (!note) return null;
  const field = form.words.field(name === 'date' ? 'occurredAt' : name);
  return (
    <Box
      role="group"
      aria-label={note.text}
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 8px', mt: 0.5, mb: 0.75 }}
    >
      {url && <PhotoCutOut src={url} box={figure.box} name={t('photoReader.cutOut', { field })} />}
      <Box sx={{ typography: 'caption', fontWeight: 600, color: note.use ? 'warning.main' : 'success.main' }}>
        {note.text}
      </Box>
      {note.use && (
        <Button size="small" variant="outlined" onClick={note.use}>
          {t('photoReader.use')}
        </Button>
      )}
    </Box>
  );
}

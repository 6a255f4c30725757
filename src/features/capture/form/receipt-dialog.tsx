import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { Modal } from '@/components/modal';
import { RECEIPT_FIGURES, type ReceiptFigure } from '@/domain/fuel/receipt';
import { fuelLogs } from '@/resources/fuel-logs';
import { workedOutValue } from './log-values';
import type { LogForm } from './use-log-form';

interface ReceiptDialogProps {
  form: LogForm;
  /** With the figure to work out from the other two, or with none to keep all three. */
  onAnswer: (wrong?: ReceiptFigure) => void;
  onClose: () => void;
}

/** Asks which figure is wrong when amount times price is not the total. */
export function ReceiptDialog({ form, onAnswer, onClose }: ReceiptDialogProps): ReactNode {
  const { t } = useTranslation();
  const { values, words: wording } = form;
  const write = (name: ReceiptFigure, value: unknown = values[name]): string =>
    wording.format.quantity(Number(value), fuelLogs.fields[name].dimension);
  const workedOut = (name: ReceiptFigure): string => write(name, workedOutValue(values, name));

  return (
    <Modal
      open
      compact
      maxWidth="xs"
      title={t('capture.disagreement.title')}
      onClose={onClose}
      actions={<ActionButton action="cancel" onClick={onClose} />}
    >
      <Typography color="text.secondary">
        {t('capture.disagreement.message', {
          amount: write('fuelAmount'),
          price: write('fuelCost'),
          product: workedOut('totalExpense'),
          total: write('totalExpense'),
        })}
      </Typography>
      <Stack spacing={1} sx={{ mt: 2, '& > button': { minHeight: 44 } }}>
        {RECEIPT_FIGURES.map((name) => (
          <Button key={name} variant="outlined" onClick={() => onAnswer(name)}>
            {t('capture.disagreement.change', { field: wording.field(name), value: workedOut(name) })}
          </Button>
        ))}
        <Button variant="outlined" color="inherit" onClick={() => onAnswer()}>
          {t('capture.disagreement.keep')}
        </Button>
      </Stack>
    </Modal>
  );
}

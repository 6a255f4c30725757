import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import InputAdornment from '@mui/material/InputAdornment';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useId, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import {
  readingsOf,
  readNumber,
  withoutUnit,
  writeNumber,
  type NumberContext,
  type Readings,
} from '@/domain/typed-number';

/**
 * A number, or `null` when blank. What is no number, or could be either of two, stays text, which validation
 * refuses.
 */
export type TypedNumber = number | string | null;

export type NumberFieldProps = Omit<TextFieldProps, 'value' | 'onChange'> &
  Partial<Omit<NumberContext, 'language'>> & {
    value: TypedNumber;
    onChange: (value: TypedNumber) => void;
    unit?: string;
    /** A count or a year: it has no decimals, and shows no thousands mark. */
    whole?: boolean;
  };

interface ReadingChoiceProps {
  readings: Readings;
  unit?: string;
  onChoose: (value: number) => void;
}

/** 12.345 and 12,345 look alike, so the large one has no mark, and the small one says about how much it is. */
function ReadingChoice({ readings, unit = '', onChoose }: ReadingChoiceProps): ReactElement {
  const { t, i18n } = useTranslation();
  const id = useId();
  return (
    <Box role="group" aria-labelledby={id} sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
      <Typography id={id} role="status" variant="body2" sx={{ width: '100%', fontWeight: 600 }}>
        {t('common.readings.question')}
      </Typography>
      {readings.map((reading) => (
        <Button
          key={reading}
          variant="outlined"
          onClick={() => onChoose(reading)}
          sx={{ flex: '1 1 120px', flexDirection: 'column', minHeight: 44, py: 0.25 }}
        >
          {writeNumber(reading, i18n.language, false)} {unit}
          {!Number.isInteger(reading) && (
            <Typography variant="caption" color="text.secondary">
              {t('common.readings.about', { rounded: Math.round(reading) })}
            </Typography>
          )}
        </Button>
      ))}
    </Box>
  );
}

/**
 * A text box with a numeric keypad that takes either mark. It never rewrites what is being typed. Once it is
 * left, it shows the number as understood, or asks which of two was meant.
 */
export function NumberField({
  value,
  onChange,
  onBlur,
  unit,
  whole,
  decimals = whole ? 0 : 3,
  max,
  last,
  slotProps,
  ...props
}: NumberFieldProps): ReactElement {
  const { language } = useTranslation().i18n;
  const frame = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<{ text: string; value: TypedNumber }>();
  const isTyping = typed?.value === value;
  const understood = typeof value === 'number' ? writeNumber(value, language, !whole) : (value ?? '');
  const readings = typeof value === 'string' && (!isTyping || props.error) && readingsOf(value);

  function type(text: string): void {
    const figure = withoutUnit(text, unit);
    const reading = readNumber(figure, { language, decimals, max, last });
    const next = typeof reading === 'number' ? reading : figure.trim() || null;
    setTyped({ text, value: next });
    onChange(next);
  }

  function choose(reading: number): void {
    // The buttons are about to disappear. Focusing the frame keeps the tab order's place without opening the keyboard.
    frame.current?.focus({ preventScroll: true });
    setTyped(undefined);
    onChange(reading);
  }

  return (
    <>
      <TextField
        autoComplete="off"
        {...props}
        ref={frame}
        tabIndex={readings ? -1 : undefined}
        value={isTyping ? typed.text : understood}
        onChange={({ target }) => type(target.value)}
        onBlur={(event) => {
          setTyped(undefined);
          onBlur?.(event);
        }}
        slotProps={{
          ...slotProps,
          htmlInput: { inputMode: whole ? 'numeric' : 'decimal', ...slotProps?.htmlInput },
          input: { endAdornment: unit && <InputAdornment position="end">{unit}</InputAdornment> },
        }}
      />
      {readings && <ReadingChoice readings={readings} unit={unit} onChoose={choose} />}
    </>
  );
}

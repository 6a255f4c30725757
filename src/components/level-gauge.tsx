import Box from '@mui/material/Box';
import FormControl from '@mui/material/FormControl';
import FormHelperText from '@mui/material/FormHelperText';
import FormLabel from '@mui/material/FormLabel';
import Slider from '@mui/material/Slider';
import { useId, useRef, type PointerEvent, type ReactElement, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { NumberField, type TypedNumber } from './number-field';

const FULL = 100;
const EIGHTH = FULL / 8;
/** How many pixels a finger goes sideways before it is dragging the needle. */
const DRAG_DISTANCE = 8;

const SLIDER_STYLE = {
  touchAction: 'pan-y',
  height: 12,
  mb: 2,
  '& .MuiSlider-mark': { height: 12, width: 2, bgcolor: 'background.paper', opacity: 1 },
  '& .MuiSlider-markLabel': { fontSize: 12, top: 34 },
};

export interface LevelGaugeProps {
  label: string;
  /** A percentage of the tank. */
  value: TypedNumber;
  onChange: (value: TypedNumber) => void;
  required?: boolean;
  disabled?: boolean;
  error?: boolean;
  helperText?: string;
  inputRef?: Ref<HTMLInputElement>;
}

/** A tank's level: drag or tap in eighths, as a needle is read, or type the exact percentage. */
export function LevelGauge({
  label,
  helperText,
  inputRef,
  value,
  onChange,
  ...state
}: LevelGaugeProps): ReactElement {
  const { t } = useTranslation();
  const id = useId();
  const isSet = typeof value === 'number';
  const words = [t('crud.gauge.empty'), '', '¼', '', '½', '', '¾', '', t('crud.gauge.full')];

  const finger = useRef({ x: 0, y: 0, isDragging: false });

  function follow({ clientX, clientY }: PointerEvent): void {
    const sideways = Math.abs(clientX - finger.current.x);
    if (sideways > Math.max(DRAG_DISTANCE, Math.abs(clientY - finger.current.y)))
      finger.current.isDragging = true;
  }

  function snap({ type }: Event, level: number | number[]): void {
    // A finger that lands here may be about to scroll the page. A tap counts when it lifts, as a mouse event.
    if (type.startsWith('touch') && !finger.current.isDragging) return;
    onChange(Math.round(Number(level) / EIGHTH) * EIGHTH);
  }

  return (
    <FormControl fullWidth {...state}>
      <FormLabel id={`${id}-label`} htmlFor={id} sx={{ fontSize: 13 }}>
        {label}
      </FormLabel>
      <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 3.5, pl: 2 }}>
        <Slider
          aria-labelledby={`${id}-label`}
          getAriaValueText={(level) => (isSet ? `${level} %` : t('crud.noValue'))}
          value={isSet ? value : 0}
          step={EIGHTH}
          shiftStep={2 * EIGHTH}
          marks={words.map((word, eighths) => ({ value: eighths * EIGHTH, label: word }))}
          disabled={state.disabled}
          color={state.error ? 'error' : 'primary'}
          onChange={snap}
          // An unset gauge is drawn at empty, so a tap there changes no position but must still set the value to 0.
          onMouseDown={isSet ? undefined : () => onChange(0)}
          onPointerDown={({ clientX, clientY }) =>
            (finger.current = { x: clientX, y: clientY, isDragging: false })
          }
          onPointerMove={follow}
          sx={{ ...SLIDER_STYLE, '& .MuiSlider-thumb': { height: 24, width: 24, opacity: isSet ? 1 : 0.35 } }}
        />
        <NumberField
          {...state}
          id={id}
          unit="%"
          max={FULL}
          value={value}
          onChange={onChange}
          inputRef={inputRef}
          slotProps={{ htmlInput: { 'aria-describedby': helperText && `${id}-help` } }}
          sx={{ flex: '0 0 92px' }}
        />
      </Box>
      {helperText && <FormHelperText id={`${id}-help`}>{helperText}</FormHelperText>}
    </FormControl>
  );
}

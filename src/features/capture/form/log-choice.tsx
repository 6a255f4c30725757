import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import FormHelperText from '@mui/material/FormHelperText';
import type { ReactElement, ReactNode } from 'react';
import type { Presentation } from '@/crud/inputs/input-props';
import { productsOf, tankFor, type FuelType } from '@/domain/fuel/fuel-types';
import { lastPriceOf } from '@/features/capture/loggable-vehicle';
import type { LogForm } from './use-log-form';

const TRACK = {
  display: 'flex',
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
};
const OPTION = {
  flex: '1 1 0',
  minHeight: 44,
  px: 0.75,
  borderRadius: 1,
  font: 'inherit',
  fontWeight: 600,
  // Full contrast, because a light tint cannot be seen in sunlight.
  '&[aria-pressed=true]': { bgcolor: 'text.primary', color: 'background.paper' },
};

interface Option {
  label: string;
  isChosen: boolean;
  choose: () => void;
}

/** A choice among few, in one tap. */
export function ChoiceButtons({
  options,
  presentation,
}: {
  options: Option[];
  presentation: Presentation;
}): ReactElement {
  return (
    <>
      <Box role="group" aria-label={presentation.label} sx={TRACK}>
        {options.map(({ label, isChosen, choose }) => (
          <ButtonBase key={label} aria-pressed={isChosen} onClick={() => isChosen || choose()} sx={OPTION}>
            {label}
          </ButtonBase>
        ))}
      </Box>
      {presentation.helperText && (
        <FormHelperText error={presentation.error}>{presentation.helperText}</FormHelperText>
      )}
    </>
  );
}

/** What is being logged: a fill of each of the vehicle's products, or a consumption. One row, so the photos stay in view. */
export function KindButtons({
  form,
  presentation,
}: {
  form: LogForm;
  presentation: Presentation;
}): ReactNode {
  const { asset, vehicle, values, product, words } = form;
  const isFill = values.kind === 'fill';
  // Most diesels take no AdBlue, so its first top-up is chosen under the details.
  const takesAdBlue = product === 'adblue' || (vehicle && lastPriceOf(vehicle, 'adblue') !== null);
  const [first, ...others] = productsOf(asset).filter((fuel) => fuel !== 'adblue' || takesAdBlue);
  const isChosen = (fuel: FuelType): boolean =>
    isFill && (fuel === 'adblue' ? product === fuel : tankFor(asset, product) === 'second');

  function chooseFill(fuel: FuelType | undefined): void {
    if (!isFill) form.set('kind', 'fill');
    if (others.length > 0) form.set('fuelType', fuel);
  }

  const options: Option[] = [
    {
      label: first && asset.secondFuelType ? words.option('fuelType', first) : words.option('kind', 'fill'),
      isChosen: isFill && !others.some(isChosen),
      choose: () => chooseFill(undefined),
    },
    ...others.map((fuel) => ({
      label: words.option('fuelType', fuel),
      isChosen: isChosen(fuel),
      choose: () => chooseFill(fuel),
    })),
  ];
  // With neither a meter nor a tank to read, a consumption would say nothing.
  if (!isFill || asset.meter !== 'none' || asset.fuelTankCapacity !== null) {
    const choose = (): void => form.set('kind', 'consumption');
    options.push({ label: words.option('kind', 'consumption'), isChosen: !isFill, choose });
  }
  return options.length > 1 && <ChoiceButtons options={options} presentation={presentation} />;
}

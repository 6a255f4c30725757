import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { asText, type InputProps } from '@/crud/inputs/input-props';
import { matchKey } from '@/domain/match-key';
import { useRecentStations } from '@/features/capture/use-recent-stations';

const SHOWN = 4;
const ROW = { display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1, '& > *': { height: 40, fontSize: 14 } };

/** Takes any name, and offers the recent ones in one tap. Typing narrows them. */
export function StationInput({ value, onChange, presentation }: InputProps): ReactElement {
  const { t } = useTranslation();
  const text = asText(value);
  const recent = useRecentStations();
  // Once one is picked the others stay, for when it was the wrong one.
  const wanted = recent.slice(0, SHOWN).includes(text) ? '' : matchKey(text);
  const offered = recent.filter((name) => matchKey(name).includes(wanted)).slice(0, SHOWN);
  return (
    <>
      <TextField
        {...presentation}
        autoComplete="off"
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      {offered.length > 0 && (
        <Box role="group" aria-label={t('capture.form.recentStations')} sx={ROW}>
          {offered.map((name) => (
            <Chip
              key={name}
              label={name}
              aria-pressed={name === text}
              {...(name === text ? { color: 'primary' } : { variant: 'outlined' })}
              onClick={() => onChange(name === text ? null : name)}
            />
          ))}
        </Box>
      )}
    </>
  );
}

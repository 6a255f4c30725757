import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import FormLabel from '@mui/material/FormLabel';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { asIds, type InputProps } from '@/crud/inputs/input-props';
import { useTranslate } from '@/hooks/use-translate';
import { EVENT_NAMES, eventTypesOf, FOLLOWED } from '@/resources/events';
import type { Webhook } from '@/resources/webhooks';

const LINE = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  py: { xs: 1, sm: 0 },
  borderBottom: 1,
  borderColor: 'divider',
};

/** A line for each entity, with a box for each of its events. */
export function EventsInput({ value, onChange, presentation }: InputProps): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate();
  const chosen = asIds(value);
  const toggle = (event: string): void =>
    onChange(EVENT_NAMES.filter((name) => chosen.includes(name) !== (name === event)));
  return (
    <FormControl fullWidth required component="fieldset" error={presentation.error}>
      <FormLabel component="legend">{presentation.label}</FormLabel>
      <FormHelperText sx={{ mx: 0, mb: 0.5 }}>
        {presentation.helperText ?? t('webhooks.eventsHelp')}
      </FormHelperText>
      {FOLLOWED.map((resource) => {
        const entity = translate([`resources.${resource.name}.many`]);
        return (
          <Box key={resource.name} role="group" aria-label={entity} sx={LINE}>
            <Box sx={{ width: { xs: '100%', sm: 200 }, typography: 'subtitle2' }}>{entity}</Box>
            {eventTypesOf(resource).map((type) => {
              const event = `${resource.name}.${type}`;
              return (
                <FormControlLabel
                  key={type}
                  label={t(`webhooks.types.${type}`)}
                  title={event}
                  slotProps={{ typography: { variant: 'body2' } }}
                  inputRef={event === EVENT_NAMES[0] ? presentation.inputRef : undefined}
                  control={
                    <Checkbox size="small" checked={chosen.includes(event)} onChange={() => toggle(event)} />
                  }
                />
              );
            })}
          </Box>
        );
      })}
    </FormControl>
  );
}

/** As the receiving program spells them. */
export function EventsCell({ row }: RowProps<Webhook>): ReactElement {
  return <code>{row.events.join(', ')}</code>;
}

import ChevronRight from '@mui/icons-material/ChevronRight';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Plate } from '@/components/plate';
import {
  describeVehicle,
  plateOf,
  searchVehicles,
  type LoggableVehicle,
} from '@/features/capture/loggable-vehicle';

const SHOWN = 6;
const PLATE_KEYBOARD = {
  autoCapitalize: 'characters',
  autoCorrect: 'off',
  spellCheck: false,
  enterKeyHint: 'go',
};
const ROW = {
  width: '100%',
  minHeight: 56,
  gap: 1.5,
  px: 1.5,
  font: 'inherit',
  fontSize: '1.125rem',
  textAlign: 'left',
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  '&:hover': { borderColor: 'primary.main' },
};

interface VehicleListProps {
  vehicles: LoggableVehicle[];
  onPick: (vehicle: LoggableVehicle) => void;
}

export function VehicleList({ vehicles, onPick }: VehicleListProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const found = searchVehicles(vehicles, typed);
  const [first] = found;

  return (
    <div>
      <TextField
        label={t('capture.finder.plate')}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing || !typed.trim() || !first) return;
          event.preventDefault();
          onPick(first);
        }}
        error={!first}
        helperText={!first && t('capture.finder.noMatch')}
        slotProps={{ htmlInput: PLATE_KEYBOARD }}
      />
      <Box
        component="ul"
        sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1, listStyle: 'none', p: 0, m: 0, mt: 1.5 }}
      >
        {found.slice(0, SHOWN).map((vehicle) => (
          <li key={vehicle.id}>
            <ButtonBase onClick={() => onPick(vehicle)} sx={ROW}>
              <Plate>{plateOf(vehicle)}</Plate>{' '}
              <Typography component="span" variant="body2" color="text.secondary" sx={{ flex: 1 }}>
                {describeVehicle(vehicle)}
              </Typography>
              <ChevronRight color="action" />
            </ButtonBase>
          </li>
        ))}
      </Box>
      {found.length > SHOWN && (
        <Typography variant="body2" color="text.secondary" sx={{ mt: 1 }}>
          {t('capture.finder.more', { total: found.length - SHOWN })}
        </Typography>
      )}
    </div>
  );
}

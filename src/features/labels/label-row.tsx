import Block from '@mui/icons-material/Block';
import LinkIcon from '@mui/icons-material/Link';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Link from '@mui/material/Link';
import Tooltip from '@mui/material/Tooltip';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { labelCode, type Label } from '@/domain/labels';
import { useFormat } from '@/hooks/use-format';
import { vehicles } from '@/resources/vehicles';
import { routeOf } from '@/schema/resource';

const ACTIONS = [
  ['reprint', PrintOutlined],
  ['bind', LinkIcon],
  ['revoke', Block],
] as const;

export type LabelAction = (typeof ACTIONS)[number][0];

const TONES = { blank: 'default', bound: 'success', revoked: 'error' } as const;
const ROW_STYLE = {
  display: 'flex',
  alignItems: 'center',
  minHeight: 48,
  py: 0.5,
  borderTop: 1,
  borderColor: 'divider',
};

interface LabelRowProps {
  label: Label;
  showsVehicle: boolean;
  disabled: boolean;
  onAction: (action: LabelAction) => void;
}

export function LabelRow({ label, showsVehicle, disabled, onAction }: LabelRowProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { state, vehicleId, plateNumber, vehicleNumber } = label;
  const code = labelCode(label.token);

  return (
    <Box component="li" sx={ROW_STYLE}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: '4px 16px',
          flex: 1,
          minWidth: 0,
        }}
      >
        <Typography sx={{ fontFamily: 'monospace', fontWeight: 600 }}>{code}</Typography>
        <Box sx={{ minWidth: { sm: 96 } }}>
          <StatusChip label={t(`labels.states.${state}`)} tone={TONES[state]} />
        </Box>
        {showsVehicle && vehicleId && (
          <Link
            component={RouterLink}
            to={`${routeOf(vehicles)}/${vehicleId}`}
            variant="body2"
            color="inherit"
            underline="hover"
            sx={{ overflowWrap: 'anywhere' }}
          >
            {plateNumber && <Plate sx={{ mr: 0.5, whiteSpace: 'normal' }}>{plateNumber}</Plate>}{' '}
            {vehicleNumber}
          </Link>
        )}
        <Typography
          variant="body2"
          color="text.secondary"
          sx={{ ml: 'auto', mr: 2, display: { xs: 'none', sm: 'block' } }}
        >
          {format.date(label.createdAt)}
        </Typography>
      </Box>
      {state !== 'revoked' &&
        ACTIONS.map(([action, Icon]) => (
          <Tooltip key={action} title={t(`labels.${action}.action`)} describeChild disableInteractive>
            <span>
              <IconButton
                aria-label={`${t(`labels.${action}.action`)}: ${code}`}
                disabled={disabled}
                onClick={() => onAction(action)}
              >
                <Icon fontSize="small" />
              </IconButton>
            </span>
          </Tooltip>
        ))}
    </Box>
  );
}

import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Explanation } from './explanation';
import { OptionalLink } from './optional-link';

interface StatProps {
  label: string;
  how: string;
  /** Without one, it says that there is no data. */
  value: string | undefined;
  /** The route of what lies behind the figure. */
  to?: string;
  large?: boolean;
  /** Goes under the figure. */
  children?: ReactNode;
}

/** A figure with its name, inside a `dl` that is a grid. Neighbours stay level when a name wraps. */
export function Stat({ label, how, value, to, large, children }: StatProps): ReactElement {
  const { t } = useTranslation();
  const fontSize = large ? { xs: '1.25rem', sm: '1.75rem' } : { xs: '1rem', sm: '1.125rem' };
  return (
    <Box sx={{ display: 'grid', gridRow: 'span 2', gridTemplateRows: 'subgrid', rowGap: 0, minWidth: 0 }}>
      <Typography
        component="dt"
        variant="body2"
        color="text.secondary"
        sx={{
          alignSelf: 'end',
          // The button hangs in the padding, so that it never wraps to a line of its own.
          pr: 2.5,
          '& > button': { mr: -3.5 },
          fontSize: { xs: 13, sm: 14 },
          fontWeight: large ? 550 : 400,
          mb: large ? 0.75 : 0.25,
        }}
      >
        {label}
        <Explanation name={label} text={how} />
      </Typography>
      <Box component="dd" sx={{ m: 0 }}>
        <Typography
          variant="h4"
          component="div"
          color={value === undefined ? 'text.secondary' : undefined}
          sx={{ fontSize, fontWeight: value === undefined ? 400 : undefined, overflowWrap: 'anywhere' }}
        >
          {value === undefined ? t('dashboard.noData') : <OptionalLink to={to}>{value}</OptionalLink>}
        </Typography>
        {children}
      </Box>
    </Box>
  );
}

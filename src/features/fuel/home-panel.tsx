import FlagOutlined from '@mui/icons-material/FlagOutlined';
import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import type { HomePanelProps } from '@/crud/extensions/home-panels';
import { useViewer } from '@/providers/business-context';
import { useMeasures } from '@/providers/use-measures';
import { mayReview } from './may-review';
import { REVIEW_ROUTE } from './routes';
import { useQueueSize } from './use-queue-size';

function Waiting({ fleetId }: HomePanelProps): ReactNode {
  const { t } = useTranslation();
  const { text } = useMeasures();
  const size = useQueueSize(fleetId);
  if (!size?.count) return null;
  return (
    <Paper
      component="section"
      variant="outlined"
      aria-label={t('review.title')}
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.5,
        px: { xs: 2, sm: 2.5 },
        py: 1.5,
        borderColor: 'warning.main',
      }}
    >
      <FlagOutlined color="warning" />
      <Box sx={{ flex: 1 }}>
        <Typography variant="h3" component="h2">
          {t('review.waiting', { count: size.count })}
        </Typography>
        {size.fuelAtStake > 0 && (
          <Typography variant="body2" color="text.secondary">
            {t('review.atStake', { amount: text('fuelBought', size.fuelAtStake) })}
          </Typography>
        )}
      </Box>
      <ActionButton action="next" to={fleetId ? `${REVIEW_ROUTE}?fleetId=${fleetId}` : REVIEW_ROUTE}>
        {t('review.open')}
      </ActionButton>
    </Paper>
  );
}

export function HomePanel(props: HomePanelProps): ReactNode {
  return mayReview(useViewer()) && <Waiting {...props} />;
}

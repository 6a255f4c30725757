import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { NamedIcon } from '@/components/named-icon';
import { StatusChip } from '@/components/status-chip';
import { Panel } from '@/crud/panel';
import { newRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/providers/business-context';
import { fuelLogs } from '@/resources/fuel-logs';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { can } from '@/schema/access';
import type { Resource } from '@/schema/resource';

interface Step {
  name: 'vehicle' | 'fill' | 'team';
  resource: Resource;
  state: 'done' | 'next' | 'open' | 'waiting';
}

const STEPS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(240px, 1fr))',
  gap: 2,
  m: 0,
  p: 0,
};
const CARD = {
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'flex-start',
  gap: 1,
  p: 2.5,
  border: 1,
  borderRadius: 1.5,
};

function StepCard({ name, resource, state }: Step): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  return (
    <Box component="li" sx={{ ...CARD, borderColor: state === 'next' ? 'primary.main' : 'divider' }}>
      <Box
        sx={{
          display: 'flex',
          p: 1.25,
          borderRadius: '50%',
          bgcolor: 'action.selected',
          color: 'primary.main',
        }}
      >
        <NamedIcon name={resource.page.icon} />
      </Box>
      <Typography variant="h3">{t(`dashboard.start.${name}.title`)}</Typography>
      <Typography variant="body2" color="text.secondary" sx={{ flex: 1, mb: 1 }}>
        {t(`dashboard.start.${name}.text`)}
      </Typography>
      {state === 'done' ? (
        <StatusChip label={t('dashboard.start.done')} tone="success" />
      ) : (
        <ActionButton
          action="create"
          variant={state === 'next' ? 'contained' : 'outlined'}
          disabled={state === 'waiting'}
          to={newRoute(resource)}
        >
          {wording.phrase('add')}
        </ActionButton>
      )}
    </Box>
  );
}

/** What to do next in a business that has no logs yet. */
export function FirstSteps({ hasVehicles }: { hasVehicles: boolean }): ReactElement {
  const { t } = useTranslation();
  const viewer = useViewer();
  const steps: Step[] = [
    { name: 'vehicle', resource: vehicles, state: hasVehicles ? 'done' : 'next' },
    { name: 'fill', resource: fuelLogs, state: hasVehicles ? 'next' : 'waiting' },
    { name: 'team', resource: users, state: 'open' },
  ];
  const offered = steps.filter(({ resource }) => can(resource, viewer, 'create'));
  const isStuck = !hasVehicles && !can(vehicles, viewer, 'create');
  return (
    <Panel title={t('dashboard.start.title')}>
      <Typography color="text.secondary" sx={{ mt: -1, mb: isStuck ? 0 : 2.5 }}>
        {t(isStuck ? 'dashboard.start.unassigned' : 'dashboard.start.message')}
      </Typography>
      {!isStuck && (
        <Box component="ol" sx={STEPS}>
          {offered.map((step) => (
            <StepCard key={step.name} {...step} />
          ))}
        </Box>
      )}
    </Panel>
  );
}

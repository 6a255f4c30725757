import Check from '@mui/icons-material/Check';
import QrCode2 from '@mui/icons-material/QrCode2';
import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { StatusChip } from '@/components/status-chip';
import { newRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { PLANS, type PlanName } from '@/domain/plans';
import { useBusiness } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { fleets } from '@/resources/fleets';
import { fuelLogs } from '@/resources/fuel-logs';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import type { Resource } from '@/schema/resource';
import type { Step, StepName } from './use-first-steps';

const RESOURCES: Partial<Record<StepName, Resource>> = { team: users, fleets, vehicles, logs: fuelLogs };

const ROW = {
  display: 'grid',
  gridTemplateColumns: { xs: 'auto minmax(0, 1fr)', md: 'auto minmax(0, 1fr) auto' },
  alignItems: { md: 'center' },
  gap: '12px 16px',
  py: 2,
  borderTop: 1,
  borderColor: 'divider',
};
const LINE = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

function limitOf({ name }: Step, plan: PlanName): number | null {
  const entity = RESOURCES[name]?.planLimit;
  return entity ? PLANS[plan].limits[entity] : null;
}

export function isAtLimit(step: Step, plan: PlanName): boolean {
  return (step.count ?? 0) >= (limitOf(step, plan) ?? Infinity);
}

interface StepRowProps {
  step: Step;
  number: number;
  isNext: boolean;
}

function WaysIn({
  resource,
  step,
  isNext,
}: Omit<StepRowProps, 'number'> & { resource: Resource }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const mayImport = useMay(resource, 'import');
  const mayAdd = useMay(resource, 'create');
  return (
    <>
      {mayImport && (
        <Button component={Link} to={`/import?resource=${resource.name}`}>
          {t('importing.title')}
        </Button>
      )}
      {mayAdd && (
        <ActionButton
          action="create"
          variant={isNext ? 'contained' : 'outlined'}
          disabled={step.isWaiting}
          to={newRoute(resource)}
          sx={{ minWidth: { md: 190 } }}
        >
          {wording.phrase('add')}
        </ActionButton>
      )}
    </>
  );
}

export function StepRow({ step, number, isNext }: StepRowProps): ReactElement {
  const { t } = useTranslation();
  const { plan } = useBusiness();
  const { name, count, isDone, isWaiting } = step;
  const resource = RESOURCES[name];
  const limit = limitOf(step, plan);
  const isFull = isAtLimit(step, plan);
  const colors = isDone
    ? { bgcolor: 'success.main', color: 'success.contrastText' }
    : { bgcolor: 'action.selected', color: 'primary.main' };
  return (
    <Box component="li" sx={ROW}>
      <Avatar sx={{ ...colors, width: 32, height: 32, fontSize: 14, fontWeight: 650 }}>
        {isDone ? <Check fontSize="small" titleAccess={t('dashboard.start.done')} /> : number}
      </Avatar>
      <div>
        <Box sx={LINE}>
          <Typography variant="h3">{t(`dashboard.start.${name}.title`)}</Typography>
          {limit !== null && (
            <StatusChip
              label={t('dashboard.start.usage', { used: count, limit, plan: t(`options.plan.${plan}`) })}
              tone={isFull && !isDone ? 'warning' : undefined}
            />
          )}
        </Box>
        <Typography variant="body2" color="text.secondary" sx={{ mt: 0.5 }}>
          {t(`dashboard.start.${name}.text`)}
        </Typography>
      </div>
      <Box
        sx={{
          ...LINE,
          flexDirection: { xs: 'row-reverse', md: 'row' },
          justifyContent: 'flex-end',
          gridColumn: { xs: 2, md: 3 },
          '&:empty': { display: 'none' },
        }}
      >
        {resource ? (
          !isFull && <WaysIn resource={resource} step={step} isNext={isNext} />
        ) : (
          <Button
            variant={isNext ? 'contained' : 'outlined'}
            startIcon={<QrCode2 />}
            disabled={isWaiting}
            component={Link}
            to="/vehicle/qr?kind=unlabelled"
            sx={{ minWidth: { md: 190 } }}
          >
            {t('labels.title')}
          </Button>
        )}
        {isFull && !isDone && (
          <Typography variant="body2" color="text.secondary">
            {t('dashboard.start.needsPlan')}
          </Typography>
        )}
      </Box>
    </Box>
  );
}

import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, FACTS_STYLE } from '@/crud/detail/fields-panel';
import type { RowProps } from '@/crud/extensions/extension';
import { Panel } from '@/crud/panel';
import { useWording } from '@/crud/use-wording';
import type { ScheduledChange } from '@/domain/maintenance/next-oil-change';
import { useFormat } from '@/hooks/use-format';
import { oilChanges } from '@/resources/oil-changes';
import type { Vehicle } from '@/resources/vehicles';
import { OilStatusChip } from './oil-cell';
import { RecordChangeButton } from './record-change-button';
import { useOilSchedule, useRemaining } from './use-oil-schedule';

function NextChangeFacts({ change }: { change: ScheduledChange }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const wording = useWording(oilChanges, change);
  const { distance, days } = useRemaining(change);
  const limits = [
    {
      name: 'nextMileage',
      value: change.nextMileage !== null && format.of(change).reading(change.nextMileage),
      left: distance,
    },
    { name: 'nextOn', value: change.nextOn !== null && format.date(change.nextOn), left: days },
  ];
  return (
    <Box component="dl" sx={FACTS_STYLE}>
      {limits
        .filter(({ value }) => value)
        .map(({ name, value, left }) => (
          <Fact key={name} label={wording.field(name)}>
            {value}
            <Typography variant="body2" color="text.secondary">
              {left}
            </Typography>
          </Fact>
        ))}
      <Fact label={t('fields.status')}>
        <OilStatusChip status={change.status} />
      </Fact>
    </Box>
  );
}

export function NextOilPanel({ row }: RowProps<Vehicle>): ReactElement | null {
  const { t } = useTranslation();
  const [change] = useOilSchedule({ vehicleId: row.id }).changes;
  if (!change?.status) return null;
  return (
    <Panel title={t('maintenance.oil.next')} actions={<RecordChangeButton change={change} />}>
      <NextChangeFacts change={change} />
    </Panel>
  );
}

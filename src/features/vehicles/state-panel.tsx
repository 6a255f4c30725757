import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact } from '@/crud/detail/fields-panel';
import type { RowProps } from '@/crud/extensions/extension';
import { Panel } from '@/crud/panel';
import { isTelling } from '@/crud/rights';
import { useWording } from '@/crud/use-wording';
import { FieldValue } from '@/crud/values/field-value';
import { KindValue } from '@/crud/values/kind-value';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { vehicles, type Vehicle } from '@/resources/vehicles';
import { isWaived } from '@/schema/fields';

const TILES_STYLE = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(auto-fit, minmax(200px, 1fr))' },
  gap: 2,
  m: 0,
};

function Figure({ note, children }: { note: string | false; children: ReactNode }): ReactElement {
  return (
    <>
      <Typography variant="h5" component="div">
        {children}
      </Typography>
      <Typography variant="body2" color="text.secondary">
        {note}
      </Typography>
    </>
  );
}

/** A full fill leaves any tank at 100%, but a machine with no tank on record has no gauge to show. */
function hasGauge({ meter, fuelTankCapacity }: Vehicle): boolean {
  return meter === 'distance' || fuelTankCapacity !== null;
}

export function LevelCell({ resource, row }: RowProps<Vehicle>): ReactElement {
  const level = hasGauge(row) ? row.fuelGaugePercent : null;
  return <KindValue resource={resource} name="fuelGaugePercent" value={level} labels={row.labels} />;
}

/** The latest readings, who has the vehicle, and what an imported one still lacks. */
export function StatePanel({ resource, row }: RowProps<Vehicle>): ReactElement {
  const { t, i18n } = useTranslation();
  const format = useFormat().of(row);
  const wording = useWording(resource, row);
  const { role } = useViewer();
  const { hasFleets } = useBusiness();
  const translate = useTranslate(row);
  const { mileage, initialMileage, fuelGaugePercent: level, fuelTankCapacity: capacity } = row;
  const value = (name: keyof Vehicle): ReactElement => (
    <FieldValue resource={resource} row={{ ...row }} name={name} />
  );
  const missing = Object.entries(resource.fields)
    .filter(
      ([name, field]) =>
        field.importOptional &&
        !isWaived(field, { ...row }) &&
        field.on !== 'create' &&
        row[name as keyof Vehicle] === null,
    )
    .map(([name]) => wording.field(name));
  const [readingName, levelName] = [wording.field('mileage'), wording.field('fuelGaugePercent')];
  const driven = mileage !== null && initialMileage !== null ? mileage - initialMileage : 0;
  const inTank = level !== null && capacity !== null && Math.round((level * capacity) / 10) / 10;
  const readingNote =
    format.panelUnit !== format.unit('distance')
      ? mileage !== null && t('vehicles.onPanel', { reading: format.reading(mileage) })
      : driven > 0 && t('vehicles.sinceStart', { distance: format.reading(driven) });

  return (
    <Panel title={t('vehicles.state')}>
      {missing.length > 0 && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {t('vehicles.missing', { fields: new Intl.ListFormat(i18n.language).format(missing) })}
        </Alert>
      )}
      <Box component="dl" sx={TILES_STYLE}>
        {row.meter !== 'none' && (
          <Fact label={readingName}>
            <Figure note={readingNote}>{value('mileage')}</Figure>
          </Fact>
        )}
        {hasGauge(row) && (
          <Fact label={levelName}>
            <Figure
              note={
                inTank !== false &&
                translate(['vehicles.inTank'], {
                  amount: format.quantity(inTank, 'volume'),
                  capacity: format.quantity(capacity, 'volume'),
                })
              }
            >
              {value('fuelGaugePercent')}
            </Figure>
          </Fact>
        )}
        {(hasFleets || row.fleetId) && (
          <Fact label={t('resources.vehicles.fields.fleetId')}>
            {row.fleetId ? value('fleetId') : t('vehicles.noFleet')}
          </Fact>
        )}
        {isTelling(vehicles.fields.operatorIds, role) && (
          <Fact label={t('resources.vehicles.fields.operatorIds')}>
            {row.operatorIds.length > 0 ? value('operatorIds') : t('vehicles.noOperators')}
          </Fact>
        )}
      </Box>
    </Panel>
  );
}

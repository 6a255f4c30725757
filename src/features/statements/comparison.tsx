import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import useMediaQuery from '@mui/material/useMediaQuery';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router';
import { NO_VALUE } from '@/schema/format';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useFormat } from '@/hooks/use-format';
import { charges, type Charge } from '@/resources/charges';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { isCharge, stationOf, totalOf, whenOf, type Pair } from './pair';

type Side = Charge | FuelLog;

interface Fact {
  label: string;
  of: (side: Side) => ReactNode;
  /** Its share of a wide table, so that the columns of all cards line up. */
  width: string;
  isFigure?: boolean;
  /** The two sides should say the same. */
  isCompared?: boolean;
}

const TABLE = {
  width: 1,
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  typography: 'body2',
  '& :is(th, td)': {
    py: 0.375,
    pr: 1,
    pl: 0,
    verticalAlign: 'baseline',
    overflowWrap: 'anywhere',
  },
  '& th': { color: 'text.secondary', fontSize: 12, fontWeight: 550, textAlign: 'left' },
  '& mark': {
    mx: -0.5,
    px: 0.5,
    borderRadius: 0.5,
    bgcolor: 'transparent',
    color: 'warning.main',
    fontWeight: 700,
  },
};

function useFacts(log: FuelLog | null): Fact[] {
  const { t } = useTranslation();
  const format = useFormat();
  const wording = useWording(charges);
  const when = (side: Side): ReactNode => (
    <Link component={RouterLink} to={rowRoute(isCharge(side) ? charges : fuelLogs, side.id)}>
      {whenOf(side, format)}
    </Link>
  );
  const who = (side: Side): string | undefined => {
    const name = side.labels[(isCharge(side) ? side.cardId : side.responsibleId) ?? ''];
    return name && isCharge(side) ? `•••• ${name}` : name;
  };
  const figure = { isFigure: true, isCompared: true };
  return [
    { label: wording.field('occurredAt'), of: when, width: '17%' },
    { label: wording.field('stationId'), of: stationOf, width: '18%' },
    { label: t('statements.pair.who'), of: who, width: '15%' },
    {
      label: t('statements.pair.number'),
      of: (side) => (isCharge(side) ? side.documentNumber : side.receiptNumber),
      width: '12%',
    },
    {
      label: wording.field('mileage'),
      of: (side) => (side.mileage ? format.of(log).quantity(side.mileage, 'distance') : undefined),
      width: '11%',
      isFigure: true,
    },
    {
      ...figure,
      label: wording.field('fuelAmount'),
      of: (side) => (side.fuelAmount ? format.of(log ?? side).aligned(side.fuelAmount, 'volume') : undefined),
      width: '9%',
    },
    {
      ...figure,
      label: wording.field('total'),
      of: (side) => format.quantity(totalOf(side), 'money'),
      width: '9%',
    },
  ];
}

/** The charge over its log, fact by fact. A narrow screen has them side by side. */
export function Comparison({ pair: { charge, log } }: { pair: Pair }): ReactElement {
  const { t } = useTranslation();
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('lg'), { noSsr: true });
  const facts = useFacts(log);
  const sides = [charge ?? [], log ?? []].flat();
  const nameOf = (side: Side): string => t(isCharge(side) ? 'statements.pair.charge' : 'statements.pair.log');
  const isGiven = (fact: Fact): boolean => sides.some(fact.of);

  function cell({ of, isCompared }: Fact, side: Side): ReactNode {
    const value = of(side);
    const differs =
      isCompared && charge?.state === 'differs' && new Set(sides.map(of).filter(Boolean)).size > 1;
    return differs ? <mark>{value}</mark> : (value ?? NO_VALUE);
  }

  if (isNarrow) {
    return (
      <Box component="table" sx={TABLE}>
        <thead>
          <tr>
            <td style={{ width: '27%' }} />
            {sides.map((side) => (
              <th key={side.id} scope="col">
                {nameOf(side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {facts
            .filter(isGiven)
            .toSorted((one, other) => Number(other.isCompared ?? 0) - Number(one.isCompared ?? 0))
            .map((fact) => (
              <Box component="tr" key={fact.label} sx={{ borderTop: 1, borderColor: 'divider' }}>
                <th scope="row">{fact.label}</th>
                {sides.map((side) => (
                  <td key={side.id}>{cell(fact, side)}</td>
                ))}
              </Box>
            ))}
        </tbody>
      </Box>
    );
  }

  return (
    <Box component="table" sx={TABLE}>
      <thead>
        <tr>
          <td style={{ width: '9%' }} />
          {facts.map(({ label, width, isFigure }) => (
            <th key={label} scope="col" style={{ width, textAlign: isFigure ? 'right' : 'left' }}>
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sides.map((side) => (
          <Box component="tr" key={side.id} sx={{ borderTop: 1, borderColor: 'divider' }}>
            <th scope="row">{nameOf(side)}</th>
            {facts.map((fact) => (
              <td key={fact.label} style={{ textAlign: fact.isFigure ? 'right' : 'left' }}>
                {cell(fact, side)}
              </td>
            ))}
          </Box>
        ))}
      </tbody>
    </Box>
  );
}

import { useTranslation } from 'react-i18next';
import { isBackwards } from '@/crud/list/list-query';
import { useToday } from '@/crud/list/periods';
import { useListQuery, type ListQueryState } from '@/crud/list/use-list-query';
import { canOpenPages } from '@/crud/rights';
import { resolveDay } from '@/domain/calendar';
import {
  filterOfGroup,
  PIVOT_MEASURES,
  type Filter,
  type KeyValue,
  type PivotMeasure,
  type PivotRow,
} from '@/domain/fuel/pivot';
import { useViewer } from '@/hooks/business-context';
import { useApiQuery, type ApiQuery } from '@/hooks/use-api';
import { useMeasures } from '@/hooks/use-measures';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { scopeFor } from '@/schema/access';
import { routeOf } from '@/schema/resource';
import { useKeys, type Key } from './use-keys';

const OWN = ['groupBy', 'measure'];

export type Figures = Pick<PivotRow, PivotMeasure>;

export interface Measure {
  name: PivotMeasure;
  label: string;
  how: string;
  /** The number that `text` writes. */
  value: (figures: Figures) => number | null;
  text: (figures: Figures) => string;
}

export interface Analysis {
  list: ListQueryState;
  /** What the API is asked, but for the measure. */
  request: Filter & { groupBy: string[] };
  pivot: ApiQuery<'GET ./report/pivot'>;
  allKeys: Key[];
  keys: Key[];
  measure: Measure;
  measureOf: (name: PivotMeasure) => Measure;
  /** What the URL asks for and cannot have. */
  unknown: string[];
  change: (changes: { groupBy?: string[]; measure?: string }) => void;
  /** The route of the logs that have these values of these keys, if the viewer may open it. */
  logsOf: (keys: Key[], values: KeyValue[]) => string | undefined;
}

function useMeasureOf(): Analysis['measureOf'] {
  const { t } = useTranslation();
  const { label, how, text, shown } = useMeasures();
  return (name) => ({
    name,
    label: name === 'overpaid' ? t('analysis.overpaid.label') : label(name),
    how: name === 'overpaid' ? t('analysis.overpaid.how') : how(name),
    value: (figures) => shown(name === 'overpaid' ? 'cost' : name, figures[name]),
    text: (figures) => text(name === 'overpaid' ? 'cost' : name, figures[name]),
  });
}

/** The filter, keys and measure that the URL holds, and their answer. */
export function useAnalysis(): Analysis {
  const [viewer, today, allKeys, measureOf] = [useViewer(), useToday(), useKeys(), useMeasureOf()];
  const list = useListQuery(fuelLogs, { own: OWN });
  const { query, parameters } = list;
  const named = [...new Set(parameters.getAll('groupBy').flatMap((names) => names.split(',')))].filter(
    Boolean,
  );
  const find = (names: string[]): Key[] => names.flatMap((one) => allKeys.filter(({ name }) => name === one));
  const keys = find(named).length > 0 ? find(named).slice(0, 2) : find(['vehicleId']);
  const groupBy = keys.map(({ name }) => name);
  const asked = parameters.get('measure') || 'cost';
  const measure = measureOf(PIVOT_MEASURES.find((name) => name === asked) ?? 'cost');

  const singles = {
    q: query.q.trim(),
    startDate: resolveDay(query.from, today),
    endDate: resolveDay(query.to, today),
  };
  const filter: Filter = {
    ...query.filters,
    ...Object.fromEntries(
      Object.entries(singles).flatMap(([name, value]) => (value ? [[name, [value]]] : [])),
    ),
  };
  const request = { ...filter, groupBy };
  const pivot = useApiQuery(
    'GET ./report/pivot',
    { query: request },
    // An answer for other keys would be shown under the wrong names.
    {
      live: [fuelLogs.name],
      enabled: !list.isOpening && !isBackwards(query, today),
      placeholderData: () => undefined,
    },
  );

  function change(changes: Parameters<Analysis['change']>[0]): void {
    const next = new URLSearchParams(parameters);
    next.delete('groupBy');
    for (const name of changes.groupBy ?? groupBy) next.append('groupBy', name);
    next.set('measure', changes.measure ?? measure.name);
    list.setParameters(next);
  }

  function logsOf(some: Key[], values: KeyValue[]): string | undefined {
    if (!canOpenPages(fuelLogs, viewer)) return undefined;
    const seesAll = scopeFor(vehicles, viewer.role, 'read')?.kind === 'business';
    const {
      startDate: from = [],
      endDate: to = [],
      ...others
    } = filterOfGroup(
      filter,
      some.map(({ name }) => name),
      values,
      seesAll,
    );
    const pairs = Object.entries({ from, to, ...others }).flatMap(([name, all]) =>
      all.map((value) => [name, value]),
    );
    return `${routeOf(fuelLogs)}?${new URLSearchParams(pairs)}`;
  }

  const unknown = [
    ...named.filter((name) => !groupBy.includes(name)),
    ...(asked === measure.name ? [] : [asked]),
  ];
  return { list, request, pivot, allKeys, keys, measure, measureOf, unknown, change, logsOf };
}

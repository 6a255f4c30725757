import { canOpenPages } from '@/crud/rights';
import type { Period } from '@/domain/calendar';
import type { Dashboard } from '@/domain/fuel/dashboard';
import { useViewer } from '@/hooks/business-context';
import { fuelLogs } from '@/resources/fuel-logs';
import { routeOf, type Resource } from '@/schema/resource';

type Filters = Record<string, string | undefined>;

/** Routes to lists, narrowed as the dashboard is. There is none to a list that the viewer may not open. */
export interface Links {
  logs: (filters?: Filters, period?: Period) => string | undefined;
  list: (resource: Resource, filters?: Filters) => string | undefined;
}

export interface SectionProps {
  dashboard: Dashboard;
  links: Links;
}

export function useLinks(shown: Period, fleetId: string | undefined): Links {
  const viewer = useViewer();

  function list(resource: Resource, filters: Filters = {}): string | undefined {
    if (!canOpenPages(resource, viewer)) return undefined;
    const wanted = Object.entries({ ...('fleetId' in resource.fields && { fleetId }), ...filters });
    const query = new URLSearchParams(wanted.flatMap(([name, value]) => (value ? [[name, value]] : [])));
    return `${routeOf(resource)}${query.size > 0 ? '?' : ''}${query}`;
  }

  return {
    list,
    logs: (filters, { startDate, endDate } = shown) =>
      list(fuelLogs, { from: startDate, to: endDate, ...filters }),
  };
}

import { useList, type BaseRecord } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiError } from '@/client/api-error';
import { NamedIcon } from '@/components/named-icon';
import { Picture } from '@/components/picture';
import { Plate } from '@/components/plate';
import { canOpenPages } from '@/crud/rights';
import { newRoute, rowRoute } from '@/crud/routes';
import { useDebounced } from '@/crud/use-debounced';
import { plainText } from '@/domain/import/words';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { fuelLogs } from '@/resources/fuel-logs';
import { users, type User } from '@/resources/users';
import { vehicles, type Vehicle } from '@/resources/vehicles';
import type { Resource } from '@/schema/resource';

/** Something that the search can lead to. */
export interface Result {
  to: string;
  label: ReactNode;
  icon: ReactNode;
  /** Tells it apart from others of the same name. */
  detail?: string;
}

export interface PageResult extends Result {
  label: string;
}

export interface ResultGroup {
  title: string;
  results: Result[];
  /** How many match, which may be more than are shown. */
  total: number;
}

const SHOWN = 5;

interface MatchingRows<Row> {
  rows: Row[];
  total: number;
  isSearching: boolean;
  error?: ApiError;
}

/** The first rows in the user's scope that match. Those of an earlier text are never given, since Enter takes one. */
function useMatchingRows<Row extends BaseRecord>(
  resource: Resource,
  typed: string,
  isAllowed: boolean,
): MatchingRows<Row> {
  const q = useDebounced(typed);
  const { query } = useList<Row, ApiError>({
    resource: resource.name,
    filters: [{ field: 'q', operator: 'eq', value: q }],
    pagination: { currentPage: 1, pageSize: SHOWN },
    errorNotification: false,
    liveMode: 'off',
    queryOptions: { enabled: isAllowed && q !== '', gcTime: 0, retry: false },
  });
  const isAsked = isAllowed && typed !== '';
  const isSearching = isAsked && (q !== typed || query.isPending || query.isPlaceholderData);
  if (!isAsked || isSearching) return { rows: [], total: 0, isSearching };
  return {
    rows: query.data?.data ?? [],
    total: query.data?.total ?? 0,
    isSearching,
    error: query.error ?? undefined,
  };
}

/** The pages whose name holds every word, case and accents aside. A name that starts with them comes first. */
function matchPages(pages: PageResult[], typed: string): PageResult[] {
  const wanted = plainText(typed);
  const leads = ({ label }: PageResult): number => Number(plainText(label).startsWith(wanted));
  return pages
    .filter(({ label }) => wanted.split(' ').every((word) => plainText(label).includes(word)))
    .sort((one, other) => leads(other) - leads(one));
}

interface Results {
  groups: ResultGroup[];
  isSearching: boolean;
  error?: ApiError;
}

const facts = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** Pages come first: they are known at once, so the server's answers never move the row that is marked. */
export function useResults(pages: PageResult[], typed: string): Results {
  const { t } = useTranslation();
  const viewer = useViewer();
  const { usePlateNumber = false } = useBusiness().permissions;
  const opensVehicles = canOpenPages(vehicles, viewer);
  const readsVehicles = useMay(vehicles, 'list');
  // A driver has no page for a vehicle, and is taken to a new log for it.
  const logsByPlate = useMay(fuelLogs, 'create') && readsVehicles && usePlateNumber;
  const fleet = useMatchingRows<Vehicle>(vehicles, typed, opensVehicles || logsByPlate);
  const people = useMatchingRows<User>(users, typed, canOpenPages(users, viewer));

  const vehicleResult = (vehicle: Vehicle): Result => ({
    to: opensVehicles ? rowRoute(vehicles, vehicle.id) : newRoute(fuelLogs, { vehicleId: vehicle.id }),
    icon: <NamedIcon name={(opensVehicles ? vehicles : fuelLogs).page.icon} />,
    label: <Plate>{vehicle.label}</Plate>,
    detail: facts(
      vehicle.plateNumber && vehicle.vehicleNumber,
      [vehicle.brand, vehicle.model].join(' ').trim(),
    ),
  });
  const personResult = ({ id, name, profilePicture, role, username }: User): Result => ({
    to: rowRoute(users, id),
    icon: <Picture name={name} src={profilePicture} size={24} />,
    label: name,
    detail: facts(t(`options.role.${role}`), username),
  });

  const found = matchPages(pages, typed);
  const isSearching = fleet.isSearching || people.isSearching;
  const rows = [
    { title: t('resources.vehicles.many'), results: fleet.rows.map(vehicleResult), total: fleet.total },
    { title: t('resources.users.many'), results: people.rows.map(personResult), total: people.total },
  ];
  const groups = [
    { title: t('search.pages'), results: found, total: found.length },
    ...(isSearching ? [] : rows),
  ];
  return { groups: groups.filter(({ total }) => total > 0), isSearching, error: fleet.error ?? people.error };
}

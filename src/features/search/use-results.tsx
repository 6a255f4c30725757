import { useTranslation } from 'react-i18next';
import { NamedIcon } from '@/components/named-icon';
import { Picture } from '@/components/picture';
import { Plate } from '@/components/plate';
import { canOpenPages } from '@/crud/rights';
import { newRoute, rowRoute } from '@/crud/routes';
import type { ApiError } from '@/client/api-error';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { fuelLogs } from '@/resources/fuel-logs';
import { users, type User } from '@/resources/users';
import { vehicles, type Vehicle } from '@/resources/vehicles';
import { matchPages } from './match-pages';
import type { PageResult, Result, ResultGroup } from './result';
import { useMatchingRows } from './use-matching-rows';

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

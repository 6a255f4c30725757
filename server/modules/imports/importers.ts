import { DAY } from '@/domain/calendar';
import type { PasswordLink } from '@/domain/import/contract';
import type { Target } from '@/domain/import/layout';
import { guessFuelType } from '@/domain/import/fuel-words';
import { vocabulary } from '@/domain/import/words';
import { ROLES } from '@/domain/roles';
import { resources } from '@/resources/registry';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { fieldNamed } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { Importer } from '@server/crud/import/importer';
import { rowImporter, type RowImportRules } from '@server/crud/import/row-importer';
import { targetOf } from '@server/crud/import/sheet-format';
import { issueResetPath } from '@server/modules/accounts/password-reset';
import { publicUrl } from '@server/platform/settings';
import { commonHeaders } from './fuel-format';
import { fuelImporter } from './fuel-importer';

/** The administrator has to get each link to its person, which takes longer than a reset mail does. */
const PASSWORD_LINK_LIFETIME = 7 * DAY;

const ROLE_WORDS = vocabulary([
  [ROLES.admin, 'admin'],
  [ROLES.operator, 'driver, conductor, chofer, autista, 司机'],
  [ROLES.accountant, 'bookkeeper, contadora, contable, ragioniere, commercialista'],
]);

/** By field, in any resource: what people call it besides our own names. */
const COMMON_HEADERS: Record<string, string[]> = {
  plateNumber: commonHeaders('plateNumber'),
  vehicleNumber: [...commonHeaders('vehicleId'), 'unit', 'unidad', 'vehicle', 'vehículo', 'veicolo'],
  vehicleId: [...commonHeaders('plateNumber'), ...commonHeaders('vehicleId')],
  mileage: commonHeaders('mileage'),
  fuelType: commonHeaders('fuelType'),
  fuelTankCapacity: ['capacity', 'tank size', 'tank', 'capacidad', 'tanque', 'capacità', 'serbatoio'],
  brand: ['make', 'manufacturer'],
  fleetNumber: ['fleet', 'flota', 'flotta', '车队'],
  changedOn: commonHeaders('occurredAt'),
  operatorIds: [...commonHeaders('responsibleId'), 'drivers', 'conductores', 'choferes', 'autisti'],
  supervisorIds: ['supervisor', 'supervisore'],
  role: ['position', 'job title', 'cargo', 'puesto', 'mansione', '职位'],
  email: ['correo', 'mail'],
  username: ['usuario', 'user', 'login'],
};

const GUESSES: Record<string, Target['guess']> = {
  fuelType: guessFuelType,
  role: (key) => ROLE_WORDS.get(key),
};

function withCommonWords(targets: Target[]): Target[] {
  return targets.map((target) => ({
    ...target,
    headers: [...target.headers, ...(COMMON_HEADERS[target.name] ?? [])],
    guess: GUESSES[target.name],
  }));
}

const RULES: Record<string, RowImportRules> = {
  // An export has the latest readings beside the initial ones. A vehicle is created with the initial ones.
  [vehicles.name]: {
    targets: (declared) => [
      ...withCommonWords(declared),
      ...['initialMileage', 'initialFuelGaugePercent'].map((name) =>
        targetOf(vehicles, [name, fieldNamed(vehicles, name)]),
      ),
    ],
    amend: ({ initialMileage, initialFuelGaugePercent, ...values }, columns) => ({
      ...values,
      mileage: columns.includes('initialMileage') ? initialMileage : values.mileage,
      fuelGaugePercent: columns.includes('initialFuelGaugePercent')
        ? initialFuelGaugePercent
        : values.fuelGaugePercent,
    }),
  },
  [users.name]: {
    async afterInsert({ db, now, services }, rows) {
      const passwordLinks: PasswordLink[] = [];
      for (const { id, prepared } of rows) {
        const path = await issueResetPath(db, id, now + PASSWORD_LINK_LIFETIME);
        const { name, username } = prepared.values as Pick<PasswordLink, 'name' | 'username'>;
        passwordLinks.push({ name, username, url: publicUrl(services.settings) + path });
      }
      return { passwordLinks };
    },
  },
};

function importerOf(resource: Resource): Importer {
  if (resource.name === fuelImporter.resource.name) return fuelImporter;
  return rowImporter(resource, {
    targets: withCommonWords,
    fixed: ({ vehicleId }) => (vehicleId && 'vehicleId' in resource.fields ? { vehicleId } : {}),
    ...RULES[resource.name],
  });
}

/** One for every declared entity inside a business. */
export const importers = resources.filter(({ root }) => !root).map(importerOf);

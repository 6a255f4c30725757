import { DAY } from '@/domain/calendar';
import { concealCards, cutCard } from '@/domain/import/card-secrets';
import type { PasswordLink } from '@/domain/import/contract';
import { FUEL_COLUMNS } from '@/domain/import/fuel-words';
import type { Target, Wording } from '@/domain/import/layout';
import { guessFuelType } from '@/domain/import/products';
import { vocabulary } from '@/domain/import/words';
import { ROLES } from '@/domain/roles';
import { cards } from '@/resources/cards';
import { resources } from '@/resources/registry';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { isImportable } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import type { Importer } from '@server/crud/import/importer';
import { declaredValues, recordReader } from '@server/crud/import/records';
import { rowImporter, type RowImportRules } from '@server/crud/import/row-importer';
import { declaredTargets } from '@server/crud/import/sheet-format';
import { updateImporter } from '@server/crud/import/update-importer';
import { issueResetPath } from '@server/modules/accounts/password-reset';
import { publicUrl } from '@server/platform/settings';
import { METER_TARGET, worded } from './fuel-format';
import { statementImporter } from './charges/statement-importer';
import { fuelImporter } from './fuel-importer';
import { vehicleListRules } from './vehicle-list';

/** The administrator has to get each link to its person, which takes longer than a reset mail does. */
const PASSWORD_LINK_LIFETIME = 7 * DAY;

const ROLE_WORDS = vocabulary([
  [ROLES.admin, 'admin'],
  [ROLES.operator, 'driver, conductor, chofer, autista, 司机'],
  [ROLES.accountant, 'bookkeeper, contadora, contable, ragioniere, commercialista'],
]);

/** By field, in any resource: what people call it besides our own names. */
const COMMON_WORDINGS: Record<string, Partial<Wording>> = {
  plateNumber: FUEL_COLUMNS.plateNumber,
  vehicleId: {
    headers: ['plate', ...FUEL_COLUMNS.vehicleId.headers],
    weakHeaders: FUEL_COLUMNS.vehicleId.weakHeaders,
    qualifiers: FUEL_COLUMNS.vehicleId.qualifiers,
  },
  mileage: FUEL_COLUMNS.mileage,
  fuelType: FUEL_COLUMNS.fuelType,
  brand: { headers: ['brand'] },
  fleetNumber: { headers: ['fleet', 'fleet name'] },
  changedOn: { weakHeaders: FUEL_COLUMNS.occurredAt.headers },
  supervisorIds: { headers: ['supervisor', 'supervisore'] },
  role: { headers: ['position', 'job title', 'cargo', 'puesto', 'mansione', '职位'] },
  email: { headers: ['correo', 'mail'] },
  username: { headers: ['usuario', 'user', 'login'] },
};

const GUESSES: Record<string, Target['guess']> = {
  fuelType: guessFuelType,
  role: (key) => ROLE_WORDS.get(key),
};

/** A sheet of readings says which of them are hours, since those are not converted. */
function withCommonWords(targets: Target[]): Target[] {
  const needsMeter =
    targets.some(({ measure }) => measure === 'distance') && !targets.some(({ name }) => name === 'meter');
  return [...targets, ...(needsMeter ? [METER_TARGET] : [])].map((target) => ({
    ...worded(target, COMMON_WORDINGS[target.name]),
    guess: GUESSES[target.name],
  }));
}

const RULES: Record<string, RowImportRules> = {
  [vehicles.name]: vehicleListRules,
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

/** Each changed log or charge has others worked out again, and all of that happens in one transaction. */
const MOST_STAGED_CHANGES = 1000;

/** New logs and charges are staged, which a change cannot be, so a file of them either adds or updates. */
function stagedUpdater({ resource, mostRows }: Importer): Importer {
  return updateImporter({
    resource,
    mostRows,
    mostChanges: MOST_STAGED_CHANGES,
    targets: withCommonWords(declaredTargets(resource)),
    previewer(run, table) {
      const read = recordReader(table, run.actor.business);
      return (row) => declaredValues(resource, read(row).values);
    },
  });
}

function concealingCards(importer: Importer): Importer {
  const targets = importer.format.targets.map((target) =>
    target.name === 'number' ? { ...target, conceal: cutCard } : target,
  );
  return {
    ...importer,
    format: { ...importer.format, targets, conceal: concealCards },
    updating: importer.updating && concealingCards(importer.updating),
  };
}

function importerOf(resource: Resource): Importer {
  const staged = [fuelImporter, statementImporter].find(
    (importer) => importer.resource.name === resource.name,
  );
  if (staged) return { ...staged, updating: stagedUpdater(staged) };
  const importer = rowImporter(resource, {
    targets: withCommonWords,
    fixed: ({ vehicleId }) => (vehicleId && 'vehicleId' in resource.fields ? { vehicleId } : {}),
    ...RULES[resource.name],
  });
  return resource.name === cards.name ? concealingCards(importer) : importer;
}

/** One for every declared entity inside a business. */
export const importers = resources.filter(isImportable).map(importerOf);

import type { Problem } from '@/domain/problem';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { labelOf } from '@/schema/resource';
import { parseInput } from '@/schema/parse-input';
import type { Values } from '@/schema/row';
import type { Outcome } from '@/schema/validate';
import { LabelIndex } from '@server/crud/import/label-index';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Reader } from '@server/crud/reader';
import { pickableRows } from '@server/crud/rows';
import type { StoredVehicle } from '@server/modules/fuel-logs/log-table';
import { newId } from '@server/platform/ids';
import { Refusal } from '@server/platform/refusal';
import type { Stated } from './fuel-drafts';

export type FoundVehicle = Pick<
  StoredVehicle,
  | 'id'
  | 'fleetId'
  | 'meter'
  | 'fuelType'
  | 'secondFuelType'
  | 'secondTankCapacity'
  | 'fuelTankCapacity'
  | 'initialMileage'
  | 'initialFuelGaugePercent'
> & {
  /** For one that is still to be created. */
  values?: Values;
};

const NEW_VEHICLE = {
  fleetId: null,
  meter: 'distance' as const,
  fuelType: null,
  secondFuelType: null,
  secondTankCapacity: null,
  fuelTankCapacity: null,
  initialMileage: null,
  initialFuelGaugePercent: null,
};

/** More new vehicles than this are a wrong column, such as a receipt's number. */
const MOST_NEW = 5000;

/** Matches rows to vehicles by plate, else by number, and keeps those that the business lacks. */
export class VehicleFinder {
  readonly missing: FoundVehicle[] = [];
  readonly #index = new LabelIndex(vehicles.title);
  /** For a row whose plate is unknown. Two new plates are two vehicles, although both are called Pickup. */
  readonly #byNumber = new LabelIndex(vehicles.title);
  readonly #byId = new Map<string, FoundVehicle>();
  readonly #answers = new Map<string, Outcome<FoundVehicle>>();

  private constructor(private readonly run: ImportRun) {}

  static async load(reader: Reader, run: ImportRun): Promise<VehicleFinder> {
    const finder = new VehicleFinder(run);
    for (const row of await pickableRows(reader, fuelLogs.fields.vehicleId).selectAll().execute()) {
      finder.#index.add(row);
      finder.#byNumber.add(row);
      finder.#byId.set(row.id as string, row as FoundVehicle);
    }
    const { vehicleId } = run.options;
    if (vehicleId && !finder.#byId.has(vehicleId))
      throw new Refusal({ code: 'invalidReference', field: 'vehicleId' });
    return finder;
  }

  get missingLabels(): string[] {
    return this.missing.map(({ values = {} }) => labelOf(vehicles, values));
  }

  find({ plateNumber, vehicleId: name }: Stated): Outcome<FoundVehicle> {
    const chosen = this.#byId.get(this.run.options.vehicleId ?? '');
    if (chosen) return { value: chosen };
    const key = `${plateNumber ?? ''}\n${name ?? ''}`;
    const answer = this.#answers.get(key) ?? this.#match(plateNumber, name);
    this.#answers.set(key, answer);
    return answer;
  }

  findStored(stated: Stated): FoundVehicle | undefined {
    const found = this.find(stated);
    return found.problem || found.value.values ? undefined : found.value;
  }

  #match(plateNumber: string | undefined, name: string | undefined): Outcome<FoundVehicle> {
    const field = plateNumber === undefined ? 'vehicleId' : 'plateNumber';
    const attempts = [
      ...(plateNumber === undefined
        ? []
        : [this.#index.find(plateNumber, name ? ['plateNumber'] : undefined)]),
      ...(name === undefined ? [] : [(plateNumber === undefined ? this.#index : this.#byNumber).find(name)]),
    ];
    const [first] = attempts;
    if (!first) return { problem: { code: 'required', field } };
    const outcome = attempts.find(({ problem }) => problem?.code !== 'unknownReference') ?? first;
    if (outcome.problem?.code === 'ambiguousReference') return { problem: { ...outcome.problem, field } };

    const unknown: Problem = {
      code: 'unknownReference',
      field,
      params: { value: (plateNumber ?? name ?? '').slice(0, 60) },
    };
    const found = outcome.problem ? this.#add(plateNumber, name) : { value: this.#byId.get(outcome.value) };
    if (found.problem) return found;
    return found.value && (!found.value.values || this.run.options.createVehicles)
      ? { value: found.value }
      : { problem: unknown };
  }

  #add(plateNumber: string | undefined, name: string | undefined): Outcome<FoundVehicle | undefined> {
    if (this.missing.length >= MOST_NEW) return { value: undefined };
    const input = { plateNumber, vehicleNumber: name ?? plateNumber };
    const parsed = parseInput(vehicles, input, { role: this.run.actor.role, imported: true });
    if (parsed.problem) {
      return {
        problem: {
          ...parsed.problem,
          field: parsed.problem.field === 'plateNumber' ? 'plateNumber' : 'vehicleId',
        },
      };
    }
    const vehicle = { ...NEW_VEHICLE, id: newId(), values: parsed.value };
    this.#index.add({ ...input, id: vehicle.id });
    if (plateNumber === undefined) this.#byNumber.add({ ...input, id: vehicle.id });
    this.#byId.set(vehicle.id, vehicle);
    this.missing.push(vehicle);
    return { value: vehicle };
  }
}

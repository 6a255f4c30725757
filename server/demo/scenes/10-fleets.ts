import { ROLES, type Role } from '@/domain/roles';
import { fleets } from '@/resources/fleets';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { createRow } from '@server/crud/service';
import { DEMO_PASSWORD, FLEETS, SUPERVISORS, type FleetCast } from '@server/demo/cast';
import { driveHistory } from '@server/demo/history';
import type { Scene, Stage } from '@server/demo/stage';

async function hire(
  { owner }: Stage,
  role: Role,
  people: readonly (readonly [string, string])[],
): Promise<string[]> {
  const ids: string[] = [];
  for (const [name, username] of people) {
    const email = role === ROLES.supervisor ? `${username}@rutas.example` : null;
    ids.push((await createRow(owner, users, { name, username, email, password: DEMO_PASSWORD, role })).id);
  }
  return ids;
}

async function buyVehicle(
  stage: Stage,
  cast: FleetCast,
  fleetId: string,
  operatorId: string,
  supervisorId: string,
): Promise<void> {
  const { owner, random, today } = stage;
  const model = cast.models[stage.vehicles.length % cast.models.length] ?? cast.models[0];
  const letter = (): string => random.pick(['B', 'C', 'D', 'H', 'J', 'L', 'M', 'N', 'P', 'R', 'S', 'T']);
  const age = Math.floor(random.between(2, 9));
  const mileage = Math.round(age * cast.dailyDistance * random.between(220, 300));
  const { id } = await createRow(owner, vehicles, {
    plateNumber: `G${letter()}${letter()}-${Math.floor(random.between(1000, 9999))}`,
    vehicleNumber: String(101 + stage.vehicles.length),
    mileage,
    fuelGaugePercent: 25,
    fuelTankCapacity: model.tank,
    year: new Date(today).getUTCFullYear() - age,
    brand: model.brand,
    model: model.model,
    fuelType: model.fuelType,
    fleetId,
    operatorIds: [operatorId],
  });
  const plan = {
    model,
    mileage,
    dailyDistance: cast.dailyDistance,
    from: owner.services.now(),
    until: today,
  };
  stage.vehicles.push({ id, model, operatorId, supervisorId, logs: driveHistory(random, plan) });
}

export const play: Scene = async (stage) => {
  const supervisorIds = await hire(stage, ROLES.supervisor, SUPERVISORS);
  for (const cast of FLEETS) {
    const supervisorId = supervisorIds[cast.supervisor] ?? '';
    const fleet = await createRow(stage.owner, fleets, {
      fleetNumber: cast.name,
      supervisorIds: [supervisorId],
    });
    const operatorIds = await hire(stage, ROLES.operator, cast.operators);
    for (let index = 0; index < cast.size; index++) {
      await buyVehicle(stage, cast, fleet.id, operatorIds[index % operatorIds.length] ?? '', supervisorId);
    }
  }
};

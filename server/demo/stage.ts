import { findActor } from '@server/platform/actor';
import type { Caller } from '@server/crud/reader';
import type { Services } from '@server/platform/services';
import type { Model } from './cast';
import type { DemoLog } from './history';
import type { Random } from './random';

export interface DemoVehicle {
  id: string;
  model: Model;
  operatorId: string;
  supervisorId: string;
  logs: DemoLog[];
}

/** The company as it is being generated. */
export interface Stage {
  /** The owner, who does whatever nobody else is asked to. */
  owner: Caller;
  random: Random;
  vehicles: DemoVehicle[];
  /** The real time, which `travelTo` does not change. */
  today: number;
  /** Sets the clock that the rows are stamped by. */
  travelTo(instant: number): void;
}

/** What each file in `scenes` exports as `play`. They run in the order of their names. */
export type Scene = (stage: Stage) => Promise<void>;

export async function callerFor(services: Services, userId: string, businessId: string): Promise<Caller> {
  const actor = await findActor(services.database.read, userId, businessId);
  if (!actor) throw new Error(`The demo has no member ${userId}.`);
  return { services, actor };
}

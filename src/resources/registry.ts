import type { Resource } from '@/schema/resource';
import { budgets } from './budgets';
import { businesses } from './businesses';
import { cards } from './cards';
import { charges } from './charges';
import { customFields } from './custom-fields';
import { comments } from './comments';
import { fleets } from './fleets';
import { fuelLogs } from './fuel-logs';
import { oilChanges } from './oil-changes';
import { reminders } from './reminders';
import { stations } from './stations';
import { tires } from './tires';
import { users } from './users';
import { vehicles } from './vehicles';
import { views, type View } from './views';
import { webhooks } from './webhooks';

/** Every declared entity. */
export const declarations = [
  // In the order of the menu.
  businesses,
  fuelLogs,
  vehicles,
  fleets,
  users,
  tires,
  oilChanges,
  reminders,
  charges,
  cards,
  comments,
  stations,
  budgets,
  customFields,
  webhooks,
  views,
] as const;

export type Declared = (typeof declarations)[number];
export type ResourceName = Declared['name'];

export const resources: readonly Resource[] = declarations;

/** The resource whose rows are a business's members: what `createdBy` and a `mine` scope point at. */
export const MEMBERS: string = users.name;

/** The resource in which every list keeps its saved views. */
export const VIEWS = views;
export type { View };

export function findResource(name: string): Resource | undefined {
  return resources.find((resource) => resource.name === name);
}

export function resourceNamed(name: string): Resource {
  const resource = findResource(name);
  if (!resource) throw new Error(`No resource is named "${name}". Add its declaration to the registry.`);
  return resource;
}

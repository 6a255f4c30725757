import { subMonths } from 'date-fns/subMonths';
import { openEnded } from '@/domain/billing/standing';
import type { Values } from '@/schema/row';
import { buildApp } from '@server/app';
import { transact } from '@server/crud/work';
import { findAccount } from '@server/modules/accounts/account-store';
import { register } from '@server/modules/accounts/register';
import { createBusiness } from '@server/modules/businesses/create-business';
import { storeStanding } from '@server/modules/subscriptions/subscription';
import type { Services } from '@server/platform/services';
import type { Settings } from '@server/platform/settings';
import { BUSINESS, DEMO_LOGINS, DEMO_PASSWORD, OWNER_NAME } from './cast';
import { createRandom } from './random';
import { callerFor, type Scene, type Stage } from './stage';

const MONTHS_OF_HISTORY = 14;

const scenes = import.meta.glob<Scene>('./scenes/*.ts', { eager: true, import: 'play' });

/** The demo's owner and their business, on the enterprise plan and still empty. */
export async function foundBusiness(services: Services, details: Values = {}): Promise<Stage['owner']> {
  const username = DEMO_LOGINS.Administrator;
  const form = { name: OWNER_NAME, username, email: `${username}@rutas.example`, password: DEMO_PASSWORD };
  const account = await findAccount(services.database.read, await register(services, form));
  if (!account) throw new Error('The demo owner was not stored.');
  const { id } = await createBusiness(services, account, { ...BUSINESS, ...details });
  await transact(await callerFor(services, account.id, id), (work) =>
    storeStanding(work, openEnded({ plan: 'enterprise', period: 'annual' })),
  );
  return callerFor(services, account.id, id);
}

/** Fills an empty installation with the demo company, through the write path that people's requests take. */
export async function generateCompany(settings: Settings, today = Date.now()): Promise<void> {
  let instant = subMonths(today, MONTHS_OF_HISTORY).getTime();
  // Reading the photos of all its logs would take minutes.
  const { http, services } = await buildApp({ ...settings, PHOTO_READING: false }, { now: () => instant });
  try {
    const travelTo = (moment: number): void => void (instant = moment);
    const stage: Stage = {
      owner: await foundBusiness(services),
      random: createRandom(2024),
      vehicles: [],
      today,
      travelTo,
    };
    for (const play of Object.values(scenes)) await play(stage);
  } finally {
    await http.close();
  }
}

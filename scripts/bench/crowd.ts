import { setTimeout as pause } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { createRandom } from '@server/demo/random';
import { percentile, type Call } from './client';
import type { Member } from './company';
import { driverOf } from './driver';
import type { Product } from './installation';
import { DASHBOARD, LOGS } from './reads';
import { milliseconds, print } from './report';

const DURATION = 60_000;
const LONGEST_PAUSE = 2000;

interface User {
  member: Member;
  /** Each is as likely as the others. */
  calls: [Call, ...Call[]];
}

async function usersOf(product: Product): Promise<User[]> {
  const reads = (member: Member, ...paths: string[]): Call[] =>
    paths.map((path) => () => product.ask(path, member));
  const users: User[] = product.company.supervisors.map((member) => ({
    member,
    calls: [() => product.ask(LOGS, member), ...reads(member, '/review', '/vehicle', DASHBOARD)],
  }));
  for (const member of product.company.drivers) {
    const saveFill = await driverOf(product, member.vehicleId, member);
    users.push({
      member,
      calls: [() => saveFill(), ...reads(member, LOGS, LOGS, '/user/vehicle', '/user/vehicle')],
    });
  }
  return users;
}

async function connect({ origin, company }: Product, { userId, sessionId, token }: Member): Promise<Socket> {
  const socket = io(origin, {
    transports: ['websocket'],
    forceNew: true,
    auth: { userId, sessionId, token },
  });
  const { success } = await socket.timeout(DURATION).emitWithAck('joinBusiness', company.businessId);
  if (!success) throw new Error('A socket could not join its business.');
  return socket;
}

export async function measureCrowd(product: Product): Promise<void> {
  const users = await usersOf(product);
  const sockets = await Promise.all(users.map(({ member }) => connect(product, member)));
  const [times, errors]: [number[], unknown[]] = [[], []];
  let messages = 0;
  for (const socket of sockets)
    socket.on('message', () => messages++).on('disconnect', (why) => errors.push(why));

  const started = performance.now();
  await Promise.all(
    users.map(async ({ calls }, index) => {
      const random = createRandom(7919 * (index + 1));
      for (;;) {
        await pause(random.between(0, LONGEST_PAUSE));
        if (performance.now() - started > DURATION) return;
        await random
          .pick(calls)()
          .then(
            (answer) => times.push(answer.milliseconds),
            (error: unknown) => errors.push(error),
          );
      }
    }),
  );
  if (errors.length > 0) console.error(errors[0]);
  const rate = (count: number): string => (count / (DURATION / 1000)).toFixed(0);
  print({
    measure: `${users.length} connected users for ${DURATION / 1000} s`,
    result: `${errors.length} errors; ${rate(times.length)} requests and ${rate(messages)} live messages a second; p95 ${milliseconds(percentile(times, 0.95))}`,
    target: { text: 'no error', isMet: errors.length === 0 },
  });
  for (const socket of sockets) socket.close();
}

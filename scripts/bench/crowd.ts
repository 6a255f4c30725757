import { setTimeout as pause } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { createRandom } from '@server/demo/random';
import { percentile, type Call } from './client';
import type { Member } from './company';
import { driverOf } from './driver';
import type { Product } from './installation';
import { DASHBOARD, LOGS } from './reads';
import { print, ratioLine } from './report';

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

  // The same mix of requests, one at a time. The first round warms the server up.
  const idle: number[] = [];
  const chooser = createRandom(1);
  for (const { calls } of [...users, ...users]) idle.push((await chooser.pick(calls)()).milliseconds);
  idle.splice(0, users.length);
  messages = 0;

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
    result: `${errors.length} errors; ${rate(messages)} live messages a second`,
    target: { text: 'no error', isMet: errors.length === 0 },
  });
  const offered = (users.length * DURATION) / (LONGEST_PAUSE / 2);
  print({
    measure: 'Their requests a second, of those offered',
    result: `${rate(times.length)} of ${rate(offered)}`,
    target: { text: '≥ 95%', isMet: times.length >= 0.95 * offered },
  });
  print(
    ratioLine(
      'Their p95, against idle',
      [times, idle].map((some) => percentile(some, 0.95)),
      10,
    ),
  );
  for (const socket of sockets) socket.close();
}

import { execFileSync, spawnSync } from 'node:child_process';
import { cp, rename, rm, stat, statfs, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { errors as italian } from '@locales/it/errors';
import { hireDrivers } from '@tests/support/drivers';
import { launch } from '@tests/support/server-process';
import { emptyStorage } from '@tests/support/storage';
import { storedPhotoIds } from '@tests/support/stored-files';

const REFUSED = '503 storageUnavailable';

/** Runs the rest of its command with a small disk of its own over the data folder. It needs no privilege. */
const onSmallDisk = (folder: string) => [
  ...['unshare', '--map-root-user', '--mount', 'sh', '-c'],
  ...['mount -t tmpfs -o size=32m tmpfs "$0" && exec "$@"', folder],
];

const works = ([program = '', ...parts]: string[]) => spawnSync(program, parts).status === 0;

async function start(wrapper?: typeof onSmallDisk) {
  const { settings, remove } = await emptyStorage('');
  const server = await launch(
    { ...settings, DAILY_BACKUPS: '0' },
    'serve',
    undefined,
    wrapper?.(settings.DATA_DIR),
  );
  onTestFinished(() => server.stop('SIGKILL').then(remove));
  const drivers = await hireDrivers(server.origin);
  const save = async () => drivers.send(server.origin, await drivers.nextFill());
  expect(await save()).toBe('saved');

  /** A log is refused in its sender's language, and is not there. Reads go on. */
  async function expectRefusal() {
    const api = drivers.at(server.origin).with({ 'accept-language': 'it' });
    const { path, fields } = await drivers.nextFill();
    expect(await api.send('POST', path, fields)).toMatchObject({
      status: 503,
      body: { code: 'storageUnavailable', message: italian.storageUnavailable },
    });
    const log = `${drivers.company.base}/vehicle/fuel-log/${fields.id}`;
    expect(await api.refusal('GET', log)).toEqual([404, 'notFound']);
  }
  return { settings, server, drivers, save, expectRefusal };
}

// Permissions would not stop root, so each test finds another way.
test('a photo folder that cannot be written refuses the log, and takes it once mended', async () => {
  const { settings, server, drivers, expectRefusal } = await start();
  const folder = join(settings.DATA_DIR, 'photos');
  await rename(folder, `${folder}-away`);
  await writeFile(folder, '');
  await expectRefusal();
  expect(server.output()).toContain('ENOTDIR');
  await rm(folder);
  await rename(`${folder}-away`, folder);
  await drivers.expectResendingCompletes(server.origin, settings);
});

test.runIf(works(['prlimit', '--version']))(
  'a database file that cannot be written refuses the log, and takes it once mended',
  async () => {
    const { settings, server, drivers, expectRefusal } = await start();
    const limitFiles = (bytes: number | string) =>
      execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    // Room for a photo, and none for the database, whose log is longer already.
    const room = 20_000;
    expect((await stat(join(settings.DATA_DIR, 'tanqueo.sqlite-wal'))).size).toBeGreaterThan(room);
    limitFiles(room);
    await expectRefusal();
    expect(server.output()).toContain('SQLITE_IOERR');
    limitFiles(0);
    await expectRefusal();
    await drivers.expectWhole(server.origin, settings);
    limitFiles('unlimited');
    await drivers.expectResendingCompletes(server.origin, settings);
  },
);

test.runIf(works([...onSmallDisk('/tmp'), 'true']))(
  'a disk that fills up, at whichever step of a write, refuses logs until there is room',
  async () => {
    const { settings, server, drivers, save, expectRefusal } = await start(onSmallDisk);
    const disk = `/proc/${server.child.pid}/root${settings.DATA_DIR}`;
    const ballast = join(disk, 'ballast');
    async function leaveBlocks(blocks: number) {
      const { blocks: all, bsize } = await statfs(disk);
      await expect(writeFile(ballast, Buffer.alloc(all * bsize))).rejects.toThrow('ENOSPC');
      await truncate(ballast, (await stat(ballast)).size - blocks * bsize);
    }

    await leaveBlocks(0);
    await expectRefusal();
    const outcomes = new Set<string>();
    for (const blocks of [1, 2, 3, 4, 8, 16, 32, 256]) {
      await leaveBlocks(blocks);
      outcomes.add(await save());
    }
    expect([...outcomes]).toEqual([REFUSED, 'saved']);
    const load = drivers.start(server.origin);
    await expect.poll(() => load.outcomes, { timeout: 60_000 }).toContain(REFUSED);
    expect([REFUSED, 'saved']).toEqual(expect.arrayContaining(await load.stop()));
    for (const cause of ['ENOSPC', 'SQLITE_FULL']) expect(server.output()).toContain(cause);

    await rm(ballast);
    expect(await save()).toBe('saved');
    // Only the server sees its disk, so the checks read a copy, which is what a power cut would leave.
    server.child.kill('SIGSTOP');
    await cp(`${disk}/`, settings.DATA_DIR, { recursive: true });
    server.child.kill('SIGCONT');
    const logs = await drivers.expectWhole(server.origin, settings);
    // A refused log has given back the room that its photos took.
    expect(await storedPhotoIds(settings.DATA_DIR)).toHaveLength(2 * logs.length);
  },
);

import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { connect as connectTcp } from 'node:net';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, hireDrivers } from '@tests/support/drivers';
import { launch } from '@tests/support/server-process';
import { connect } from '@tests/support/socket';
import { clusterUrl, emptyStorage } from '@tests/support/storage';

describe.each([
  ['SQLite', () => ''],
  ['PostgreSQL', clusterUrl],
])('SIGTERM on %s', (_, cluster) => {
  async function start() {
    const { settings, remove } = await emptyStorage(cluster());
    const server = await launch(settings);
    onTestFinished(() => server.stop('SIGKILL').then(remove));
    const drivers = await hireDrivers(server.origin);
    async function expectWholeAfterRestart() {
      const restarted = await launch(settings);
      return drivers.expectWhole(restarted.origin, settings).finally(() => restarted.stop());
    }
    return { server, drivers, expectWholeAfterRestart };
  }

  test('finishes an upload that is half sent, and waits for no idle connection', async () => {
    const { server, drivers, expectWholeAfterRestart } = await start();
    const { owner } = drivers.company;
    const { socket } = await connect(server.origin, owner);
    const dropped = new Promise((resolve) => socket.on('disconnect', resolve));
    // A browser opens connections ahead of need, and keeps those that it has used.
    const unused = connectTcp(Number(new URL(server.origin).port), '127.0.0.1').resume();
    const agent = new Agent({ keepAlive: true });
    onTestFinished(() => void (agent.destroy(), unused.destroy()));

    const { path, fields } = await drivers.nextFill();
    const form = new FormData();
    for (const [name, value] of Object.entries(fields))
      form.set(name, value instanceof Blob ? value : String(value));
    const encoded = new Response(form);
    const headers = {
      ...owner.api.headers,
      'content-type': encoded.headers.get('content-type') ?? '',
      expect: '100-continue',
    };
    const body = Buffer.from(await encoded.arrayBuffer());
    const upload = request(`${server.origin}/api${path}`, { method: 'POST', agent, headers });
    await once(upload, 'continue');
    upload.write(body.subarray(0, 1000));

    const stopped = server.stop('SIGTERM');
    // This reason makes a browser reconnect, to another process or to the next.
    expect(await dropped).toBe('transport close');
    await eventually(() => expect(fetch(`${server.origin}/api/health`)).rejects.toThrow());
    const [answer] = (await once(upload.end(body.subarray(1000)), 'response')) as [IncomingMessage];
    expect(await json(answer)).toMatchObject({ success: true, data: { id: fields.id } });
    expect((await stopped).code).toBe(0);
    expect(await expectWholeAfterRestart()).toEqual([fields.id]);
  });

  test('under load, saves no log without saying so', async () => {
    const { server, drivers, expectWholeAfterRestart } = await start();
    const load = drivers.start(server.origin);
    await load.saveMore(10);
    const [{ code }, outcomes] = await Promise.all([server.stop('SIGTERM'), load.stop()]);
    expect(code).toBe(0);
    expect(['no answer', 'saved']).toEqual(expect.arrayContaining(outcomes));
    expect(await expectWholeAfterRestart()).toEqual([...drivers.acknowledged].sort());
  });
});

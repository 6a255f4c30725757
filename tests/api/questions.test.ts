import { describe, expect, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { createStaffedCompany, type Person } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { connect } from '@tests/support/socket';

const server = await startServer();

async function createOffice() {
  const company = await createStaffedCompany(server.origin);
  const { base } = company;
  return {
    ...company,
    questionsFor: (person: Person) => person.api.get(`${base}/question`),
    noticesOf: async (person: Person) =>
      (await person.api.get(`${base}/notice`)).filter(({ kind }: { kind: string }) => kind !== 'logFlagged'),
    /** The state of a thread, and the names of those whom it waits for. */
    async standing(path: string, person = company.owner) {
      const { state, waitingFor } = (await person.api.send('GET', path)).body;
      return [state, ...waitingFor.map(({ label }: { label: string }) => label)];
    },
  };
}

describe('about a log', () => {
  async function createAskedLog(fields = {}) {
    const office = await createOffice();
    const log = await office.addFill(office.vehicle, 1000, 70, fields, office.operator);
    const path = `${office.base}/vehicle/fuel-log/${log.id}/comment`;
    const question = await office.supervisor.api.post(path, { text: 'Why 70 l?' });
    return { ...office, log, path, question };
  }

  test('a question waits for its operator, whose answer is stored once and goes back to the asker', async () => {
    const { base, log, path, supervisor, operator, admin, questionsFor, noticesOf, standing } =
      await createAskedLog();
    const queue = async (query = '') => (await supervisor.api.send('GET', `${base}/review${query}`)).body;
    expect(await standing(path)).toEqual(['waiting', 'Omar León']);
    expect(await questionsFor(operator)).toMatchObject([
      { about: 'log', id: log.id, fuelAmount: 70, comments: [{ kind: 'question', text: 'Why 70 l?' }] },
    ]);
    expect(await questionsFor(supervisor)).toEqual([]);
    expect(await noticesOf(operator)).toMatchObject([
      { kind: 'askedAboutLog', values: { name: 'Sara Paz' }, link: `/fuel/${log.id}`, read: false },
    ]);
    expect(await queue('?question=answered')).toMatchObject({
      total: 0,
      questions: { waiting: 1, answered: 0 },
    });

    const answer = { id: crypto.randomUUID(), text: 'I filled a <b>can</b> too', photo: await photo() };
    const sent = await Promise.all([1, 2, 3].map(() => operator.api.post(path, answer)));
    expect(new Set(sent.map(({ photo: url }) => url)).size).toBe(1);
    expect(await supervisor.api.get(path)).toMatchObject([
      { kind: 'question' },
      { kind: 'answer', text: answer.text },
    ]);
    expect(await standing(path)).toEqual(['answered']);
    expect(await questionsFor(operator)).toEqual([]);
    expect(await noticesOf(operator)).toMatchObject([{ read: true }]);
    expect(await noticesOf(supervisor)).toMatchObject([
      { kind: 'answeredAboutLog', values: { name: 'Omar León' } },
    ]);
    expect(await noticesOf(admin)).toEqual([]);
    expect(await queue('?question=answered')).toMatchObject({
      total: 1,
      questions: { waiting: 0, answered: 1 },
    });

    await supervisor.api.post(path, { text: 'Thanks', asks: false });
    expect(await standing(path)).toEqual(['answered']);
    expect(await admin.api.refusal('PUT', `${base}/comment/${answer.id}`, { text: 'I stole it' })).toEqual([
      403,
      'forbidden',
    ]);
  });

  test('an answer that waited in an outbox leaves open what was asked meanwhile', async () => {
    const { path, question, supervisor, operator, questionsFor, standing } = await createAskedLog();
    await supervisor.api.post(path, { text: 'And where is the receipt?' });
    await operator.api.post(path, { text: 'A can', seenUntil: question.createdAt });
    expect(await standing(path)).toEqual(['waiting', 'Omar León']);
    expect(await questionsFor(operator)).toHaveLength(1);

    await operator.api.post(path, { text: 'Lost', seenUntil: '2090-01-01T00:00:00Z' });
    expect(await questionsFor(operator)).toEqual([]);
    await supervisor.api.post(path, { text: 'Where?' });
    expect(await questionsFor(operator)).toHaveLength(1);
  });

  test('a verdict closes a question and its undo brings it back, and a decided log can be asked about', async () => {
    const { base, log, path, supervisor, operator, questionsFor, noticesOf, standing } =
      await createAskedLog();
    const decide = (status: string) =>
      supervisor.api.post(`${base}/vehicle/fuel-log/${log.id}/review`, { status, reason: 'Seen' });
    for (const status of ['accepted', 'void', 'loss']) {
      await decide(status);
      expect([await standing(path), await questionsFor(operator)], status).toEqual([['closed'], []]);
      expect(await noticesOf(operator), status).toMatchObject([{ read: true }]);
      await decide('reopened');
      expect(await questionsFor(operator), status).toHaveLength(1);
    }
    await decide('loss');
    await supervisor.api.post(path, { text: 'Who had the keys?' });
    expect(await questionsFor(operator)).toHaveLength(1);

    await decide('void');
    await operator.api.post(path, { text: 'Late, from the outbox' });
    expect(await noticesOf(supervisor)).toMatchObject([{ kind: 'answeredAboutLog', read: false }]);
    await decide('reopened');
    expect(await noticesOf(supervisor)).toMatchObject([{ read: false }]);
    await decide('accepted');
    expect(await noticesOf(supervisor)).toMatchObject([{ read: true }]);
  });

  test('a question whose operator has left waits for nobody, and follows the log to another', async () => {
    const { api, base, log, path, operator, addMember, questionsFor, standing } = await createAskedLog();
    await api.delete(`${base}/user/${operator.id}`);
    expect(await standing(path)).toEqual(['unreachable']);

    const heir = await addMember(3, { name: 'Eva Sol' });
    await api.put(`${base}/vehicle/fuel-log/${log.id}`, { responsibleId: heir.id, reason: 'She drove' });
    expect(await standing(path)).toEqual(['waiting', 'Eva Sol']);
    expect(await questionsFor(heir)).toHaveLength(1);
  });

  test('only its author or an administrator withdraws a question, and its notice goes with it', async () => {
    const { api, base, path, question, supervisor, operator, questionsFor, noticesOf } =
      await createAskedLog();
    const owners = await api.post(path, { text: 'Well?' });
    expect(await supervisor.api.refusal('DELETE', `${base}/comment/${owners.id}`)).toEqual([
      403,
      'forbidden',
    ]);
    await supervisor.api.delete(`${base}/comment/${question.id}`);
    await api.delete(`${base}/comment/${owners.id}`);
    expect([await questionsFor(operator), await noticesOf(operator)]).toEqual([[], []]);
  });

  test('a thread and its photos open for those who may read the log, while they may', async () => {
    const { api, base, path, fleet, vehicle, supervisor, operator, addMember } = await createAskedLog();
    const [colleague, accountant, outsider] = [await addMember(3), await addMember(4), await addMember(2)];
    await api.put(`${base}/vehicle/${vehicle.id}`, { operatorIds: [operator.id, colleague.id] });
    const answer = await operator.api.post(path, { text: 'Here', photo: await photo() });
    const statuses = async (person: Person) => [
      (await person.api.send('GET', path)).status,
      (await person.api.send('GET', answer.photo)).status,
    ];
    for (const person of [operator, supervisor, accountant])
      expect(await statuses(person)).toEqual([200, 200]);
    for (const person of [colleague, outsider]) {
      expect(await statuses(person)).toEqual([404, 404]);
      expect((await person.api.send('POST', path, { text: 'Me too' })).status).toBe(404);
      expect(await person.api.get(`${base}/thread?logId=${answer.logId}`)).toEqual([]);
    }
    await api.put(`${base}/vehicle/fleet/${fleet.id}`, { supervisorIds: [] });
    await api.put(`${base}/user/${accountant.id}`, { modules: { fuel: false } });
    expect([await statuses(supervisor), await statuses(accountant)]).toEqual([
      [404, 404],
      [403, 404],
    ]);
  });

  test('a closed month takes questions and answers', async () => {
    const { api, base, log, path, operator, standing } = await createAskedLog({
      occurredAt: '2025-03-10T15:00:00Z',
    });
    await api.post(`${base}/period`, { month: '2025-03' });
    await api.post(path, { text: 'Still there?' });
    await operator.api.post(path, { text: 'Yes' });
    expect(await standing(path)).toEqual(['answered']);
    expect(await api.get(`${base}/vehicle/fuel-log/${log.id}`)).toMatchObject({
      inClosedMonth: true,
      version: log.version,
    });
  });

  test('undoing an import takes its logs’ threads and their photos with it', async () => {
    const office = await createOffice();
    const { api, base, vehicle } = office;
    const imported = await sendImport(office, 'Date,Litres,Total\n2025-03-14,40,50', {
      vehicleId: vehicle.id,
    });
    const [log] = await api.get(`${base}/vehicle/fuel-log`);
    const path = `${base}/vehicle/fuel-log/${log.id}/comment`;
    const question = await api.post(path, { text: 'Whose?', photo: await photo() });
    expect(await office.standing(path)).toEqual(['unreachable']);

    expect(await api.delete(`${base}/import/${imported.data.id}`)).toEqual({ removed: 1 });
    await server.services.queue.drain();
    expect(await api.get(`${base}/comment`)).toEqual([]);
    expect((await api.send('GET', question.photo)).status).toBe(404);
  });
});

describe('about a charge', () => {
  async function createAskedCharge() {
    const office = await createOffice();
    const { api, base, vehicle, operator, supervisor } = office;
    const colleague = await office.addMember(3, { name: 'Eva Sol' });
    await api.put(`${base}/vehicle/${vehicle.id}`, { operatorIds: [operator.id, colleague.id] });
    const card = await api.post(`${base}/card`, { number: '771234' });
    const charge = await api.post(`${base}/charge`, {
      occurredAt: new Date(Date.now() - 3 * DAY).toISOString(),
      vehicleId: vehicle.id,
      cardId: card.id,
      fuelType: 'diesel',
      fuelAmount: 40,
      total: 50,
      billed: 48.75,
      documentNumber: 'SECRET-9',
    });
    const path = `${base}/charge/${charge.id}/comment`;
    expect((await operator.api.send('POST', path, { text: 'Unasked' })).status).toBe(404);
    expect((await operator.api.send('GET', path)).status).toBe(404);
    await supervisor.api.post(path, { text: 'Whose is this?' });
    return { ...office, colleague, charge, path };
  }

  test('each of its vehicle’s operators is asked, learns only what the question needs, and answers alone', async () => {
    const {
      base,
      charge,
      path,
      vehicle,
      supervisor,
      operator,
      colleague,
      questionsFor,
      noticesOf,
      standing,
    } = await createAskedCharge();
    await supervisor.api.post(path, { text: 'I suspect Omar', asks: false });
    expect(await standing(path)).toEqual(['waiting', 'Omar León', 'Eva Sol']);
    expect(await questionsFor(operator)).toEqual([
      {
        about: 'charge',
        id: charge.id,
        vehicleId: vehicle.id,
        vehicle: vehicle.label,
        occurredAt: charge.occurredAt,
        dateOnly: false,
        station: null,
        fuelType: 'diesel',
        fuelAmount: 40,
        total: 50,
        byCard: true,
        comments: [expect.objectContaining({ text: 'Whose is this?' })],
      },
    ]);
    expect(await noticesOf(colleague)).toMatchObject([{ kind: 'askedAboutCharge', link: '/fuel/new' }]);
    for (const closed of [
      `charge/${charge.id}`,
      'comment?chargeId.billed=48.75',
      `thread?chargeId=${charge.id}`,
    ])
      expect((await operator.api.send('GET', `${base}/${closed}`)).status, closed).toBe(403);

    const answer = await operator.api.post(path, { text: 'Not mine', photo: await photo() });
    expect(await standing(path)).toEqual(['answered', 'Eva Sol']);
    expect(await standing(path, colleague)).toEqual(['waiting', 'Eva Sol']);
    expect([await questionsFor(operator), await questionsFor(colleague)]).toMatchObject([
      [],
      [{ comments: [{}] }],
    ]);
    expect((await colleague.api.send('GET', answer.photo)).status).toBe(404);
    expect((await supervisor.api.send('GET', answer.photo)).status).toBe(200);

    await colleague.api.post(path, { text: 'Mine' });
    expect(await standing(path)).toEqual(['answered']);
    expect(await noticesOf(supervisor)).toMatchObject([
      { link: `/charge/${charge.id}` },
      { kind: 'answeredAboutCharge' },
    ]);
  });

  test('its log closes the question for all, and voiding the log opens it again', async () => {
    const office = await createAskedCharge();
    const { api, base, charge, path, vehicle, supervisor, operator, colleague, questionsFor, noticesOf } =
      office;
    const phone = await connect(server.origin, colleague);
    await phone.join(office.business.id);
    const log = await office.addFill(
      vehicle,
      1000,
      40,
      { occurredAt: charge.occurredAt, paymentType: 'card' },
      operator,
    );

    expect(log.billing).toBe('matched');
    expect([await questionsFor(operator), await questionsFor(colleague)]).toEqual([[], []]);
    expect(await phone.drain()).toContainEqual(expect.objectContaining({ resource: 'comments' }));
    expect(await noticesOf(supervisor)).toMatchObject([{ kind: 'chargeLogged', rowId: charge.id }]);
    expect(await supervisor.api.refusal('POST', path, { text: 'Again?' })).toEqual([
      409,
      'chargeIsNotUnlogged',
    ]);

    await api.post(`${base}/vehicle/fuel-log/${log.id}/review`, { status: 'void', reason: 'Invented' });
    expect(await questionsFor(colleague)).toHaveLength(1);
  });

  test('settling it, giving it another vehicle or taking the vehicle away ends the question', async () => {
    const {
      api,
      base,
      charge,
      path,
      vehicle,
      otherVehicle,
      operator,
      colleague,
      questionsFor,
      noticesOf,
      standing,
    } = await createAskedCharge();
    const chargePath = `${base}/charge/${charge.id}`;
    await api.post(`${chargePath}/settle`, { reason: 'The generator' });
    expect([await standing(path), await questionsFor(operator)]).toEqual([['closed'], []]);
    await api.post(`${chargePath}/reopen`, {});

    await api.put(`${base}/vehicle/${vehicle.id}`, { operatorIds: [operator.id] });
    expect([await questionsFor(colleague), await noticesOf(colleague)]).toEqual([[], []]);
    expect((await colleague.api.send('POST', path, { text: 'Mine' })).status).toBe(404);
    expect(await standing(path)).toEqual(['waiting', 'Omar León']);

    await api.put(chargePath, { vehicleId: otherVehicle.id });
    expect([await standing(path), await questionsFor(operator)]).toEqual([['closed'], []]);
    expect(await api.delete(chargePath)).toEqual({ archived: false });
    expect(await operator.api.get(`${base}/comment`)).toEqual([]);
  });

  test('one with no vehicle, or outside the asker’s fleets, cannot be asked about', async () => {
    const { api, base, supervisor } = await createOffice();
    const { id } = await api.post(`${base}/charge`, { occurredAt: '2025-03-14T10:00:00Z', total: 9 });
    const path = `${base}/charge/${id}/comment`;
    expect(await api.refusal('POST', path, { text: 'Whose?' })).toEqual([409, 'chargeNamesNobody']);
    expect((await supervisor.api.send('POST', path, { text: 'Whose?', asks: false })).status).toBe(404);
  });
});

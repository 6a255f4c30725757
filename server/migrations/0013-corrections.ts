import type { AnyDb } from '@server/platform/database/database';
import { createIndex } from '@server/platform/database/schema-builders';

/** The sentences that format 1 stored as reasons, in Spanish, Italian, English and Chinese. `#` is a reading. */
const SENTENCES = {
  scannedRevokedLabel: [
    'Registrado sin conexión con una etiqueta ya revocada.',
    'Registrato offline con un’etichetta già revocata.',
    'Logged offline with a label that had been revoked.',
    '离线记录时使用了已撤销的标签。',
  ],
  mileageBelowPrevious: [
    'El odómetro no puede ser menor que la lectura anterior (#).',
    'Il contachilometri non può segnare meno della lettura precedente (#).',
    'The mileage cannot be below the previous reading (#).',
    '里程不能低于上一次读数（#）。',
  ],
  mileageAboveNext: [
    'El odómetro no puede ser mayor que la lectura siguiente (#).',
    'Il contachilometri non può segnare più della lettura successiva (#).',
    'The mileage cannot be above the next reading (#).',
    '里程不能高于下一次读数（#）。',
  ],
  mileageTooFast: [
    'El odómetro difiere de la lectura vecina (#) más de lo que se puede recorrer en ese tiempo.',
    'La differenza dalla lettura vicina (#) supera quanto si può percorrere in quel tempo.',
    'The mileage is further from the neighbouring reading (#) than can be driven in that time.',
    '里程与相邻读数（#）的差距超出了这段时间内可能行驶的距离。',
  ],
};
const READING = /\d(?:[\d.,]*\d)?/;

function systemReasonOf(text: string): object[] | undefined {
  for (const [code, sentences] of Object.entries(SENTENCES)) {
    const language = sentences.indexOf(text.replace(READING, '#'));
    if (language < 0) continue;
    const written = READING.exec(text)?.[0];
    if (written === undefined) return [{ code, params: {} }];
    const hasDecimalComma = language < 2;
    const reading = Number(
      hasDecimalComma ? written.replaceAll('.', '').replace(',', '.') : written.replaceAll(',', ''),
    );
    return [{ code, params: { [code === 'mileageAboveNext' ? 'next' : 'previous']: reading } }];
  }
  return undefined;
}

export async function addSystemReasons(db: AnyDb): Promise<void> {
  await db.schema.alterTable('fuelLogs').addColumn('systemReason', 'text').execute();

  // Only a log from a phone's outbox was ever given a reason by the server.
  const logs = await db
    .selectFrom('fuelLogs')
    .select(['businessId', 'id', 'overrideReason'])
    .where('source', '=', 'queue')
    .where('overrideReason', 'is not', null)
    .execute();
  for (const { businessId, id, overrideReason } of logs) {
    const systemReason = systemReasonOf(String(overrideReason));
    if (!systemReason) continue;
    await db
      .updateTable('fuelLogs')
      .set({ systemReason: JSON.stringify(systemReason), overrideReason: null })
      .where('businessId', '=', businessId)
      .where('id', '=', id)
      .execute();
    const asText = JSON.stringify({ field: 'overrideReason', from: null, to: overrideReason });
    const asCode = JSON.stringify({ field: 'systemReason', from: null, to: systemReason });
    await db
      .updateTable('auditEntries')
      .set(({ fn, val }) => ({ changes: fn('replace', ['changes', val(asText), val(asCode)]) }))
      .where('businessId', '=', businessId)
      .where('rowId', '=', id)
      .execute();
  }
}

export async function up(db: AnyDb): Promise<void> {
  await addSystemReasons(db);
  await db.schema.alterTable('fuelLogs').addColumn('workedOutFigure', 'text').execute();
  // Without the whole of the list's order in an index, SQLite sorts all the logs of a business or fleet for each page.
  for (const narrowedBy of [[], ['fleetId']]) {
    await db.schema.dropIndex(['fuelLogs', ...narrowedBy, 'occurredAt_id_index'].join('_')).execute();
    await createIndex(db, 'fuelLogs', ['businessId', ...narrowedBy, 'occurredAt', 'mileage', 'kind', 'id']);
  }
}

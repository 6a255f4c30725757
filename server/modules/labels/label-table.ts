import { randomInt } from 'node:crypto';
import type { SelectQueryBuilder } from 'kysely';
import * as z from 'zod';
import { LABEL_STATES, labelUrl, type Label } from '@/domain/labels';
import { vehicles } from '@/resources/vehicles';
import type { Reader } from '@server/crud/reader';
import { scopedRows } from '@server/crud/rows';
import type { Tables } from '@server/platform/database/tables';
import { notFound, Refusal } from '@server/platform/refusal';
import { publicUrl } from '@server/platform/settings';

declare module '@server/platform/database/tables' {
  interface Tables {
    labels: {
      businessId: string;
      id: string;
      /** Kept in clear, to be reprinted. It is stuck on a vehicle, and opens nothing without a login. */
      token: string;
      vehicleId: string | null;
      createdAt: number;
      revokedAt: number | null;
    };
  }
}

export type StoredLabel = Tables['labels'] & Pick<Label, 'plateNumber' | 'vehicleNumber'>;

export const labelValidator = z.object({
  token: z.string(),
  url: z.string().describe('What the QR code holds.'),
  state: z.enum(LABEL_STATES),
  vehicleId: z.string().nullable(),
  plateNumber: z.string().nullable(),
  vehicleNumber: z.string().nullable(),
  createdAt: z.iso.datetime(),
}) satisfies z.ZodType<Label>;

/** Capitals and digits make a smaller QR code. The letters that read as digits are left out. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const TOKEN_LENGTH = 26;

export function newLabelToken(): string {
  return Array.from({ length: TOKEN_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** The business's labels, each with the names of its vehicle. */
export function businessLabels({
  db,
  actor,
}: Reader): SelectQueryBuilder<Tables, 'labels' | 'vehicles', StoredLabel> {
  return db
    .selectFrom('labels')
    .leftJoin('vehicles', (join) =>
      join
        .onRef('vehicles.businessId', '=', 'labels.businessId')
        .onRef('vehicles.id', '=', 'labels.vehicleId'),
    )
    .where('labels.businessId', '=', actor.business.id)
    .selectAll('labels')
    .select(['plateNumber', 'vehicleNumber']) as SelectQueryBuilder<
    Tables,
    'labels' | 'vehicles',
    StoredLabel
  >;
}

export function presentLabel({ services }: Reader, label: StoredLabel): Label {
  const { token, vehicleId, plateNumber, vehicleNumber } = label;
  return {
    token,
    url: labelUrl(publicUrl(services.settings), token),
    state: label.revokedAt !== null ? 'revoked' : vehicleId === null ? 'blank' : 'bound',
    vehicleId,
    plateNumber,
    vehicleNumber,
    createdAt: new Date(label.createdAt).toISOString(),
  };
}

export function loadLabel(reader: Reader, token: string): Promise<StoredLabel> {
  return businessLabels(reader).where('token', '=', token).executeTakeFirstOrThrow(notFound);
}

export async function loadValidLabel(reader: Reader, token: string): Promise<StoredLabel> {
  const label = await loadLabel(reader, token);
  if (label.revokedAt !== null) throw new Refusal('labelRevoked', { status: 404 });
  return label;
}

/** A scanned label, if it is blank or on a vehicle that the actor may log for. */
export async function resolveLabel(reader: Reader, token: string): Promise<Label> {
  const label = await loadValidLabel(reader, token);
  if (label.vehicleId !== null) {
    const { archived } = await scopedRows(reader, vehicles)
      .select('archived')
      .where('id', '=', label.vehicleId)
      .executeTakeFirstOrThrow(notFound);
    // API clients depend on this error code, so the exact cause is sent beside it.
    if (archived) throw new Refusal({ code: 'notFound', params: { state: 'archived' } });
  }
  return presentLabel(reader, label);
}

import { ROLES, type Viewer } from '@/domain/roles';
import { can } from '@/schema/access';
import { defineResource, field, manage, scope } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { charges, type Charge } from './charges';
import type { FuelLog } from './fuel-logs';

const subject = { on: 'create', optional: true, onDelete: 'delete' } as const;
const derived = { source: 'derived', optional: true } as const;
const inOwnFleets = scope.either(scope.through('logId'), scope.through('chargeId'));
const toAnswer = scope.either(scope.through('logId'), scope.through('vehicleId'), scope.mine('answeredBy'));

/** A line in the thread of a log or of a charge. */
export const comments = defineResource({
  name: 'comments',
  path: 'comment',
  paths: { create: ['vehicle/fuel-log/:logId/comment', 'charge/:chargeId/comment'] },
  title: ['text'],
  fields: {
    logId: field.reference('fuel-logs', subject),
    /** An operator answers about a charge that they may not read. */
    chargeId: field.reference('charges', { ...subject, checkedByHook: true }),
    text: field.text({ multiline: true }),
    photo: field.image({ on: 'create', optional: true }),
    /** With false, a reviewer's comment is a note, which waits for no answer. */
    asks: field.boolean({ on: 'create', transient: true, default: true }),
    /** In an answer, the `createdAt` of the last question that its author saw. Later ones stay open. */
    seenUntil: field.instant({ on: 'create', transient: true, optional: true }),

    kind: field.choice(['question', 'answer', 'note'], { source: 'derived' }),
    /** In a question about a charge, the vehicle whose operators are asked. */
    vehicleId: field.reference('vehicles', { ...derived, onDelete: 'clear' }),
    answeredBy: field.reference('users', { ...derived, exported: false }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: inOwnFleets, create: inOwnFleets, delete: inOwnFleets, history: inOwnFleets },
    operator: { read: toAnswer, create: toAnswer },
    accountant: { read: scope.business, history: scope.business },
  },
  // An answer is its author's word, so nobody rewrites it.
  allows: (action, { kind, createdBy }, { viewer }) => {
    if (action === 'update') return kind !== 'answer';
    if (action !== 'delete' || viewer.role === ROLES.admin) return true;
    return kind !== 'answer' && createdBy === viewer.userId;
  },
  page: { module: 'fuel', roles: [], icon: 'fuel', embedded: true },
  list: { columns: ['kind', 'text'], search: ['text'] },
});

export type Comment = Row<typeof comments>;

/** Whether the viewer has anyone to ask: another person who answers for the log, or an unlogged charge's operators. */
export function mayAsk(viewer: Viewer, row: FuelLog | Charge | null): boolean {
  if (!row || !can(comments, viewer, 'create')) return false;
  if ('billed' in row)
    return can(charges, viewer, 'settle') && row.state === 'unlogged' && row.vehicleId !== null;
  return row.responsibleId !== null && row.responsibleId !== viewer.userId;
}

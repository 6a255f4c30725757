// The API as the browser's compiler sees it. This file holds only types, so nothing of it reaches a bundle.
import type * as z from 'zod';
import type { ImportOptions, ImportReport } from '@/domain/import/contract';
import type { ChangeCount, ChangeResult } from '@/domain/row-change';
import type { AnyRow, BasicRow, Values } from '@/schema/row';
import type { Sums } from '@/schema/sums';
import type { HistoryEntry } from './crud/audit';
import type { pageParameters } from './crud/list-parameters';
import type { serverModule as accountDeletion } from './modules/account-deletion/module';
import type { accountRoutes } from './modules/accounts/account-routes';
import type { emailRoutes } from './modules/accounts/email-checks';
import type { passwordResetRoutes } from './modules/accounts/password-reset';
import type { serverModule as analysis } from './modules/analysis/module';
import type { serverModule as apiTokens } from './modules/api-tokens/module';
import type { serverModule as budgets } from './modules/budgets/module';
import type { serverModule as businesses } from './modules/businesses/module';
import type { serverModule as comments } from './modules/comments/module';
import type { serverModule as dashboard } from './modules/dashboard/module';
import type { serverModule as due } from './modules/due/module';
import type { serverModule as digest } from './modules/digest/module';
import type { archiveRoute } from './modules/exports/archive-route';
import type { serverModule as fuelReports } from './modules/fuel-reports/module';
import type { pastImportsRoute } from './modules/imports/past-imports';
import type { undoRoute } from './modules/imports/undo-import';
import type { serverModule as labels } from './modules/labels/module';
import type { serverModule as matching } from './modules/matching/module';
import type { serverModule as members } from './modules/members/module';
import type { serverModule as notices } from './modules/notices/module';
import type { scheduleRoute } from './modules/oil-changes/module';
import type { serverModule as payments } from './modules/payments/module';
import type { serverModule as periods } from './modules/periods/module';
import type { serverModule as reading } from './modules/reading/module';
import type { serverModule as reminders } from './modules/reminders/module';
import type { serverModule as review } from './modules/review/module';
import type { serverModule as statements } from './modules/statements/module';
import type { serverModule as stations } from './modules/stations/module';
import type { serverModule as subscriptions } from './modules/subscriptions/module';
import type { serverModule as summaries } from './modules/summaries/module';
import type { serverModule as vehicles } from './modules/vehicles/module';
import type { serverModule as webhooks } from './modules/webhooks/module';
import type { sheetParameters } from './platform/sheets/sheet-file';

/** The modules that screens call. Each must be declared with `satisfies ServerModule`, which keeps its types. */
type Module =
  | typeof accountDeletion
  | typeof apiTokens
  | typeof budgets
  | typeof businesses
  | typeof comments
  | typeof dashboard
  | typeof digest
  | typeof due
  | typeof fuelReports
  | typeof labels
  | typeof matching
  | typeof members
  | typeof notices
  | typeof payments
  | typeof periods
  | typeof reading
  | typeof reminders
  | typeof review
  | typeof statements
  | typeof stations
  | typeof subscriptions
  | typeof summaries
  | typeof vehicles
  | typeof webhooks;

/** A list that also holds a plain `Route` loses the types of the others, so those are named one by one. */
type ModuleRoute =
  | Module['routes'][number]
  | (typeof accountRoutes | typeof emailRoutes | typeof passwordResetRoutes)[number]
  | ReturnType<typeof analysis.routes>[number]
  | typeof archiveRoute
  | typeof pastImportsRoute
  | typeof scheduleRoute
  | typeof undoRoute;

interface Signature<Answer, Query = Record<string, never>, Body = Record<string, never>> {
  query: Query;
  body: Body;
  answer: Answer;
}

type Page = z.input<z.ZodObject<typeof pageParameters>>;
type History = Signature<{ data: HistoryEntry[]; total: number }, Page>;
type Sheet = Signature<{ data: unknown }, z.input<typeof sheetParameters>>;
type Upload<Data> = Signature<{ data: Data }, Record<string, never>, ImportOptions & { file: File | File[] }>;

/** The routes that are made from declarations. A `*name` is a path that a declaration gives, and may hold slashes. */
interface DeclaredRoutes {
  'GET ./history': History;
  'GET ./*resource/:id/history': History;
  'POST ./*resource/:id/restore': Signature<{ data: AnyRow }>;
  'GET ./*suggestions': Signature<{ data: BasicRow[] }>;
  'POST ./change/:resource/count': Signature<
    { data: ChangeCount },
    Record<string, never>,
    { values: Values }
  >;
  'POST ./change/:resource': Signature<
    { data: ChangeResult },
    Record<string, never>,
    Pick<ChangeCount, 'rows'> & { values: Values }
  >;
  'GET ./sums/:resource': Signature<{ data: Sums }, { sum: string[] }>;
  'GET ./export/:resource': Sheet;
  'GET ./export/:resource/template': Sheet;
  'POST ./import/:resource': Upload<ImportReport>;
  'POST ./import/:resource/rejected': Upload<unknown>;
}

/** What each route takes and gives, by its method and path. A path that starts with `.` is under a business. */
export type Api = DeclaredRoutes & { [Route in ModuleRoute['signature'] as Route['name']]: Route };

import { PDF_TYPE } from '@/domain/limits';
import { findResource } from '@/resources/registry';
import { can } from '@/schema/access';
import { uploadFields } from '@/schema/field-kinds';
import { fieldsOfKind, isReadable } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { countRows } from '@server/crud/list';
import type { ServerModule } from '@server/crud/module';
import { readerFor, type Reader } from '@server/crud/reader';
import { businessRows, scopedRows, where } from '@server/crud/rows';
import type { Session } from '@server/platform/accounts/sessions';
import { findActors } from '@server/platform/actor';
import { accountRoute, param } from '@server/platform/http/route';
import { PDF_ENDING, XML_ENDING } from '@server/platform/photos/photo-store';
import type { PhotoOwner } from '@server/platform/photos/photos';
import { notFound } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { sweepPhotos } from './sweep';
import { weighPhotos } from './weigh';

/** An invoice may hold the lines of several fleets, so it opens only for those who may read them all. */
async function mayReadAllOf(reader: Reader, resource: Resource, id: string): Promise<boolean> {
  const namesIt = where.or(fieldsOfKind(resource, 'file').map(([name]) => where(name, '=', id)));
  const seen = await countRows(scopedRows(reader, resource).where(namesIt));
  return seen > 0 && seen === (await countRows(businessRows(reader, resource).where(namesIt)));
}

/** A photo is seen by whoever may read its row. A profile picture's row is a membership, in any business. */
async function maySee(
  services: Services,
  { account, apiToken }: Session,
  photo: PhotoOwner & { id: string },
): Promise<boolean> {
  if (!apiToken && photo.businessId === null && photo.rowId === account.id) return true;
  const resource = findResource(photo.resource);
  if (!resource) return false;
  for (const actor of await findActors(services.database.read, account.id, photo.businessId ?? undefined)) {
    if (apiToken && apiToken.businessId !== actor.business.id) continue;
    // Every page shows the business's image, whichever modules are off.
    if (!resource.root && !can(resource, actor, 'read')) continue;
    // An operator reads a reminder, but not its document.
    if (!uploadFields(resource).some(([name]) => isReadable(resource, actor.role, name))) continue;
    const reader = readerFor({ services, actor });
    if (photo.id.endsWith(XML_ENDING)) return mayReadAllOf(reader, resource, photo.id);
    const row = scopedRows(reader, resource).select('id').where('id', '=', photo.rowId);
    if (await row.executeTakeFirst()) return true;
  }
  return false;
}

/** A PDF or an XML is stored as it came, and can hold scripts. So it is a download, and never a page of this site. */
const DOWNLOAD_HEADERS = {
  'content-disposition': 'attachment',
  'content-security-policy': "default-src 'none'; sandbox",
};

const routes = [
  { ending: '', type: 'image/jpeg', summary: 'Read a photo', added: {} },
  { ending: PDF_ENDING, type: PDF_TYPE, summary: 'Download a PDF', added: DOWNLOAD_HEADERS },
  { ending: XML_ENDING, type: 'application/xml', summary: 'Download an invoice', added: DOWNLOAD_HEADERS },
].map(({ ending, type, summary, added }) =>
  accountRoute({
    method: 'GET',
    path: `/photo/:id${ending}`,
    summary,
    produces: type,
    apiTokens: true,
    async handle(call) {
      const { services, session, request, reply } = call;
      const photos = services.database.read.selectFrom('photos').selectAll();
      const photo = await photos
        .where('id', '=', param(call, 'id') + ending)
        .executeTakeFirstOrThrow(notFound);
      if (!(await maySee(services, session, photo))) throw notFound();
      // The browser keeps the bytes but asks each time, so a photo leaves with the right to see it.
      const headers = { etag: `"${photo.hash}"`, 'cache-control': 'private, no-cache', ...added };
      if (request.headers['if-none-match'] === headers.etag) return reply.headers(headers).status(304).send();
      const bytes = await services.photos.get(photo.id);
      if (!bytes) throw notFound();
      return reply.headers(headers).type(type).send(bytes);
    },
  }),
);

export const serverModule: ServerModule = { routes, jobs: [sweepPhotos, weighPhotos] };

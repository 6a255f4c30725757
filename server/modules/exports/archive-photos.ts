import { resources } from '@/resources/registry';
import { users } from '@/resources/users';
import { uploadFields } from '@/schema/field-kinds';
import { fieldNamed, fieldsOfKind, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { csvText, type SheetCell } from '@/schema/sheet-columns';
import { fieldLabel } from '@/schema/wording';
import { sheetRowWriter } from '@server/crud/export/resource-sheet';
import { rowBatches } from '@server/crud/export/row-batches';
import { businessRows, businessTable } from '@server/crud/rows';
import { fileNameOf } from '@server/platform/photos/photo-store';
import { photoIdOf } from '@server/platform/photos/photos';
import { counted } from '@server/platform/sheets/progress';
import type { Sheet } from '@server/platform/sheets/sheet';
import type { ZipEntry } from '@server/platform/sheets/zip-stream';
import { tableBatches, type Archiver } from './archiver';

/** About how many rows can be written in the time that a photo takes. */
export const PHOTO_WEIGHT = 50;

const INDEX_WIDTHS = { file: 50, entity: 24, record: 36, field: 24 };

export const illustrated = resources.filter((resource) => uploadFields(resource).length > 0);

function photoPath(id: string): string {
  return `photos/${fileNameOf(id)}`;
}

/** The business's own photos, replaced ones too, and its members' pictures, which belong to their accounts. */
async function* photoIds(archiver: Archiver): AsyncGenerator<string> {
  const members = await businessRows(archiver, users).select('profilePicture').execute();
  const pictures = new Set(members.flatMap(({ profilePicture }) => (profilePicture as string | null) ?? []));
  yield* pictures;
  for await (const batch of tableBatches(businessTable(archiver, 'photos'), ['rowId', 'id'])) {
    yield* batch.map(({ id }) => id as string).filter((id) => !pictures.has(id));
  }
}

/** A photo whose bytes are gone is listed, so that the owner knows before deleting anything. */
export async function* photoEntries(archiver: Archiver): AsyncGenerator<ZipEntry> {
  const missing: string[] = [];
  for await (const id of photoIds(archiver)) {
    const bytes = await archiver.services.photos.get(id);
    if (bytes) yield { name: photoPath(id), chunks: [bytes], stored: true };
    else missing.push(`${photoPath(id)}\r\n`);
    archiver.advance(PHOTO_WEIGHT);
  }
  if (missing.length > 0) yield { name: 'missing-photos.txt', chunks: missing };
}

async function* indexRows(archiver: Archiver, resource: Resource): AsyncGenerator<SheetCell[][]> {
  const { translate, actor, advance } = archiver;
  const naming: NamedField[] = [
    ...resource.title.map((name): NamedField => [name, fieldNamed(resource, name)]),
    ...fieldsOfKind(resource, 'reference').slice(0, 1),
  ];
  const namingCells = sheetRowWriter(translate, resource, naming, actor.business);
  const textOf = (cell: SheetCell): string => (typeof cell === 'string' ? cell : csvText(cell));
  const entity = translate([`resources.${resource.name}.one`]);
  const images = uploadFields(resource).map(
    ([name]) => [name, fieldLabel(translate, resource.name, name)] as const,
  );

  for await (const batch of counted(
    rowBatches(archiver, resource, businessRows(archiver, resource)),
    advance,
  )) {
    yield batch.flatMap((row) => {
      const record = namingCells(row).map(textOf).filter(Boolean).join(' · ');
      return images
        .filter(([name]) => row[name])
        .map(([name, label]) => [photoPath(photoIdOf(row[name] as string)), entity, record, label]);
    });
  }
}

/** Says what each current photo shows. */
export function photoIndex(archiver: Archiver): Sheet {
  const word = (key: string): string => archiver.translate([`exporting.archive.index.${key}`]);
  async function* batches(): AsyncGenerator<SheetCell[][]> {
    for (const resource of illustrated) yield* indexRows(archiver, resource);
  }
  return {
    name: word('title'),
    columns: Object.entries(INDEX_WIDTHS).map(([key, width]) => ({
      header: word(key),
      format: { type: 'text' },
      width,
    })),
    batches: batches(),
  };
}

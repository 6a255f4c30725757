import type { ImportReport } from '@/domain/import/contract';
import type { Translate } from '@/schema/wording';

export function layoutName(translate: Translate, { id, name }: ImportReport['layout']): string {
  return name ?? translate([`importing.layouts.${id}`, 'importing.layouts.other']);
}

import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useAdditions } from '@/crud/extensions/use-additions';
import { browserKindOf } from '@/crud/field-kinds';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useWording } from '@/crud/use-wording';
import { NO_VALUE } from '@/schema/format';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import type { Field } from '@/schema/field-types';
import { fieldNamed } from '@/schema/fields';
import type { Resource } from '@/schema/resource';

export interface KindValueProps {
  resource: Resource;
  name: string;
  value: unknown;
  labels: Readonly<Record<string, string>>;
  /** It is in a cell of a list. */
  brief?: boolean;
  /** Its row, which can give a quantity another unit. */
  row?: object;
}

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0);
}

/** Explanations are for an extension to place. Only in the history do they show by themselves. Custom values show one by one. */
export function isShowable(field: Field): boolean {
  return field.kind !== 'data' || !['explanations', 'custom', 'definitions'].includes(field.structure);
}

/** Where a reading is required, an asset with no meter has 0. */
function isUnmetered(field: Field, { value, row }: KindValueProps): boolean {
  const isOnMeter = field.kind === 'quantity' && field.unitFrom?.includes('meter') === true;
  return isOnMeter && value === 0 && row !== undefined && 'meter' in row && row.meter === 'none';
}

/** A value as its field's kind shows it. */
export function KindValue(props: KindValueProps): ReactNode {
  const { resource, name, value } = props;
  const translate = useTranslate();
  const format = useFormat();
  const wording = useWording(resource);
  const tones = useAdditions(resource).tones[name];
  const field = fieldNamed(useCustomFields(resource, { archived: true }), name);
  if (isBlank(value) || isUnmetered(field, props)) {
    return (
      <Box component="span" sx={{ color: 'text.secondary' }}>
        {NO_VALUE}
      </Box>
    );
  }
  return browserKindOf(field).show({ ...props, field, tones, translate, format, wording });
}

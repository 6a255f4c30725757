import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LevelBar } from '@/components/level-bar';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { ZoomablePhoto } from '@/components/zoomable-photo';
import { useAdditions } from '@/crud/extensions/use-additions';
import { asIds } from '@/crud/inputs/input-props';
import { useWording } from '@/crud/use-wording';
import { DEFAULT_LANGUAGE, LANGUAGE_NAMES } from '@/domain/preferences';
import { NO_VALUE } from '@/client/format';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import type { Field, Structures } from '@/schema/field-types';
import { fieldNamed } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { explanationText, textLabel } from '@/schema/wording';
import { References } from './references';

export interface KindValueProps {
  resource: Resource;
  name: string;
  value: unknown;
  labels: Readonly<Record<string, string>>;
  /** It is in a cell of a list. */
  brief?: boolean;
}

/** A choice of this name is a chip even when no extension gives it colours. */
const STATUS = 'status';

const Unbroken = styled('span')({ whiteSpace: 'nowrap' });

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0);
}

/** Explanations are for an extension to place. Only in the history do they show by themselves. */
export function isShowable(field: Field): boolean {
  return field.kind !== 'data' || field.structure !== 'explanations';
}

function wordsIn(data: Structures[Exclude<keyof Structures, 'preferences'>]): string[] {
  if (!Array.isArray(data)) return Object.keys(data).filter((key) => data[key]);
  return data.map((entry) => (typeof entry === 'string' ? entry : entry.code));
}

/** A value as its field's kind shows it. */
export function KindValue({ resource, name, value, labels, brief }: KindValueProps): ReactNode {
  const { t } = useTranslation();
  const translate = useTranslate();
  const format = useFormat();
  const wording = useWording(resource);
  const tones = useAdditions(resource).tones[name];
  const field = fieldNamed(resource, name);
  const text = String(value);
  const chip = (option: string): ReactNode => (
    <StatusChip key={option} label={wording.option(name, option)} tone={tones?.[option]} />
  );

  if (isBlank(value)) {
    return (
      <Box component="span" sx={{ color: 'text.secondary' }}>
        {NO_VALUE}
      </Box>
    );
  }
  switch (field.kind) {
    case 'text':
      return field.format === 'plate' ? (
        <Plate>{text}</Plate>
      ) : (
        textLabel(translate, resource.name, [name, field], text)
      );
    case 'integer':
      // Without thousands marks, which a year must not have.
      return text;
    case 'quantity': {
      const figure = (brief ? format.aligned : format.quantity)(Number(value), field.dimension);
      return field.dimension === 'level' ? <LevelBar percent={Number(value)} text={figure} /> : figure;
    }
    case 'boolean':
      return t(value ? 'common.yes' : 'common.no');
    case 'choice':
      return tones || name === STATUS ? chip(text) : wording.option(name, text);
    case 'date':
      return <Unbroken>{format.date(text)}</Unbroken>;
    case 'instant': {
      // In a narrow column, the time goes under the date.
      const [date, time] = format.dateTime(text).split(/ (?=\d+:)/);
      return (
        <>
          <Unbroken>{date}</Unbroken> <Unbroken>{time}</Unbroken>
        </>
      );
    }
    case 'reference':
    case 'links':
      return <References field={field} ids={asIds(value)} labels={labels} brief={brief} />;
    case 'image':
      return <ZoomablePhoto src={text} name={wording.field(name)} width={brief ? 40 : 72} />;
    case 'data':
      if (field.structure === 'preferences')
        return LANGUAGE_NAMES[(value as Structures['preferences']).language ?? DEFAULT_LANGUAGE];
      if (field.structure === 'explanations')
        return explanationText(translate, value as Structures['explanations']);
      return (
        <Box component="span" sx={{ display: 'inline-flex', flexWrap: 'wrap', gap: 0.5 }}>
          {[...new Set(wordsIn(value as Structures[Exclude<keyof Structures, 'preferences'>]))].map(chip)}
        </Box>
      );
  }
}

import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import PictureAsPdfOutlined from '@mui/icons-material/PictureAsPdfOutlined';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { styled } from '@mui/material/styles';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { LevelBar } from '@/components/level-bar';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { ZoomablePhoto } from '@/components/zoomable-photo';
import { DEFAULT_LANGUAGE, LANGUAGE_NAMES } from '@/domain/preferences';
import type { useFormat } from '@/hooks/use-format';
import { dimensionOf } from '@/schema/dimensions';
import type { Field, FieldKind, FieldOf, Structures } from '@/schema/field-types';
import { explanationText, textLabel, type Translate } from '@/schema/wording';
import type { Additions } from './extensions/extension';
import { BooleanInput, SwitchesInput } from './inputs/boolean-input';
import { ChoiceInput } from './inputs/choice-input';
import { DateInput, InstantInput } from './inputs/date-input';
import { isPdf } from './inputs/image-file';
import { ImageInput } from './inputs/image-input';
import { asIds, type InputProps } from './inputs/input-props';
import { NumberInput } from './inputs/number-input';
import { ReferenceInput } from './inputs/row-picker';
import { TextInput } from './inputs/text-input';
import type { useWording } from './use-wording';
import { References } from './values/references';

/** A value that is not blank, with all that showing it may need. */
interface Shown<Declared extends Field = Field> extends Pick<
  InputProps<Declared>,
  'resource' | 'name' | 'field' | 'value'
> {
  labels: Readonly<Record<string, string>>;
  brief?: boolean;
  row?: object;
  tones: Additions['tones'][string] | undefined;
  translate: Translate;
  format: ReturnType<typeof useFormat>;
  wording: ReturnType<typeof useWording>;
}

/** What the browser knows of a kind of field. */
interface BrowserKind<Declared extends Field = Field> {
  Input: ComponentType<InputProps<Declared>>;
  show(shown: Shown<Declared>): ReactNode;
  /** Whether it takes the whole width of a form or of a row's details. */
  isWide?(field: Declared): boolean;
}

/** A choice of this name is a chip even when no extension gives it colours. */
const STATUS = 'status';

const Unbroken = styled('span')({ whiteSpace: 'nowrap' });

function chip({ name, wording, tones }: Shown, option: string): ReactNode {
  return <StatusChip key={option} label={wording.option(name, option)} tone={tones?.[option]} />;
}

function showReferences({ field, value, labels, brief }: Shown<FieldOf<'reference' | 'links'>>): ReactNode {
  return <References field={field} ids={asIds(value)} labels={labels} brief={brief} />;
}

function showUpload({ name, value, wording, brief }: Shown): ReactNode {
  const [url, label] = [String(value), wording.field(name)];
  const [type, Icon] = isPdf(url) ? ['PDF', PictureAsPdfOutlined] : ['XML', DescriptionOutlined];
  if (!isPdf(url) && !url.endsWith('.xml'))
    return <ZoomablePhoto src={url} name={label} width={brief ? 40 : 72} />;
  return (
    <Link
      href={url}
      download={`${label}.${type.toLowerCase()}`}
      aria-label={`${label} (${type})`}
      onClick={(event) => event.stopPropagation()}
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 0.5, verticalAlign: 'middle' }}
    >
      <Icon fontSize="small" />
      {type}
    </Link>
  );
}

function showData(shown: Shown<FieldOf<'data'>>): ReactNode {
  const { field, value, translate } = shown;
  if (field.structure === 'preferences')
    return LANGUAGE_NAMES[(value as Structures['preferences']).language ?? DEFAULT_LANGUAGE];
  if (field.structure === 'explanations')
    return explanationText(translate, value as Structures['explanations']);
  if (field.structure === 'texts') return (value as Structures['texts']).join(', ');
  const data = value as Structures['codes' | 'switches'];
  const words = Array.isArray(data) ? [...new Set(data)] : Object.keys(data).filter((key) => data[key]);
  return (
    <Box component="span" sx={{ display: 'inline-flex', flexWrap: 'wrap', gap: 0.5 }}>
      {words.map((word) =>
        field.wordsAt ? (
          <StatusChip key={word} label={translate([`${field.wordsAt}.${word}`])} />
        ) : (
          chip(shown, word)
        ),
      )}
    </Box>
  );
}

const KINDS: { [Name in FieldKind]: BrowserKind<FieldOf<Name>> } = {
  text: {
    Input: TextInput,
    show({ resource, name, field, value, translate, format }) {
      const text = String(value);
      if (field.format === 'plate') return <Plate>{text}</Plate>;
      return field.format === 'month'
        ? format.month(text)
        : textLabel(translate, resource.name, [name, field], text);
    },
    isWide: ({ multiline = false }) => multiline,
  },
  // Without thousands marks, which a year must not have.
  integer: { Input: NumberInput, show: ({ value }) => String(value) },
  quantity: {
    Input: NumberInput,
    show({ field, value, format, brief, row }) {
      const figure = (brief ? format.aligned : format.quantity)(Number(value), dimensionOf(field, row));
      return field.dimension === 'level' ? <LevelBar percent={Number(value)} text={figure} /> : figure;
    },
  },
  boolean: {
    Input: BooleanInput,
    show: ({ value, translate }) => translate([value ? 'common.yes' : 'common.no']),
  },
  choice: {
    Input: ChoiceInput,
    show(shown) {
      const { name, value, tones, wording } = shown;
      return tones || name === STATUS ? chip(shown, String(value)) : wording.option(name, String(value));
    },
  },
  date: { Input: DateInput, show: ({ value, format }) => <Unbroken>{format.date(String(value))}</Unbroken> },
  instant: {
    Input: InstantInput,
    show({ value, format }) {
      // In a narrow column, the time goes under the date.
      const [date, time] = format.dateTime(String(value)).split(/ (?=\d+:)/);
      return (
        <>
          <Unbroken>{date}</Unbroken> <Unbroken>{time}</Unbroken>
        </>
      );
    },
  },
  reference: { Input: ReferenceInput, show: showReferences },
  links: { Input: ReferenceInput, show: showReferences, isWide: () => true },
  image: { Input: ImageInput, show: showUpload },
  file: { Input: ImageInput, show: showUpload },
  data: {
    Input: (props) => (props.field.structure === 'switches' ? <SwitchesInput {...props} /> : null),
    show: showData,
    isWide: ({ structure }) => structure !== 'preferences',
  },
};

export function browserKindOf(field: Field): BrowserKind {
  return KINDS[field.kind] as BrowserKind;
}

/** The input that a field's kind gets. */
export function KindInput(props: InputProps): ReactElement {
  const { Input } = browserKindOf(props.field);
  return <Input {...props} />;
}

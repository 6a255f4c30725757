import Check from '@mui/icons-material/Check';
import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowPicker } from '@/crud/inputs/row-picker';
import { canPick } from '@/crud/rights';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { fieldNamed } from '@/schema/fields';
import { useDraft } from './use-draft';
import type { ResourceListState } from './use-resource-list';

interface FilterProps {
  label: string;
  values: string[];
  onChange: (values: string[]) => void;
}

function OptionsFilter({
  label,
  values,
  onChange,
  words,
}: FilterProps & { words: Map<string, string> }): ReactElement {
  return (
    <TextField
      select
      size="small"
      label={label}
      value={values}
      onChange={({ target }) => onChange([target.value].flat())}
      slotProps={{
        select: { multiple: true, renderValue: () => values.map((value) => words.get(value)).join(', ') },
      }}
    >
      {[...words].map(([value, word]) => (
        <MenuItem key={value} value={value}>
          <Check fontSize="small" sx={{ mr: 1, visibility: values.includes(value) ? 'visible' : 'hidden' }} />
          {word}
        </MenuItem>
      ))}
    </TextField>
  );
}

function ExactFilter({ label, values, onChange }: FilterProps): ReactElement {
  const [text, setText] = useDraft(values[0] ?? '', (typed) => onChange(typed ? [typed] : []));
  return (
    <TextField size="small" label={label} value={text} onChange={({ target }) => setText(target.value)} />
  );
}

/** The control that filters a list by one field. */
export function FieldFilter({ list, name }: { list: ResourceListState; name: string }): ReactElement | null {
  const { resource, query, rows } = list;
  const { t } = useTranslation();
  const { role } = useViewer();
  const wording = useWording(resource);
  const props: FilterProps = {
    label: wording.field(name),
    values: query.filters[name] ?? [],
    onChange: (values) => list.change({ filters: { ...query.filters, [name]: values } }),
  };

  if (resource.list.parameters?.includes(name)) return <ExactFilter {...props} />;
  const field = fieldNamed(resource, name);
  switch (field.kind) {
    case 'reference':
    case 'links':
      return canPick(field, role) ? (
        <RowPicker
          dense
          multiple
          // Links to an archived row are hidden, so they would match nothing.
          withArchived={field.kind === 'reference'}
          target={field.target}
          filter={
            field.kind === 'reference'
              ? { ...field.filter, namedIn: `${resource.name}.${name}` }
              : field.filter
          }
          pageSize={field.pageSize}
          ids={props.values}
          labels={Object.fromEntries(rows.flatMap(({ labels }) => Object.entries(labels)))}
          onChange={props.onChange}
          presentation={{ label: props.label }}
        />
      ) : null;
    case 'choice':
      return (
        <OptionsFilter
          {...props}
          words={new Map(field.options.map((option) => [String(option), wording.option(name, option)]))}
        />
      );
    case 'boolean':
      return (
        <OptionsFilter
          {...props}
          words={new Map(Object.entries({ true: t('common.yes'), false: t('common.no') }))}
        />
      );
    default:
      return <ExactFilter {...props} />;
  }
}

import Autocomplete from '@mui/material/Autocomplete';
import Chip from '@mui/material/Chip';
import ListSubheader from '@mui/material/ListSubheader';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pointer } from '@/crud/rights';
import { useWording } from '@/crud/use-wording';
import { resourceNamed } from '@/resources/registry';
import type { BasicRow } from '@/schema/row';
import { asIds, type InputProps, type Presentation } from './input-props';
import { useRowOptions, type RowSource } from './use-row-options';

const DENSE_STYLE = {
  '&:not(.Mui-focused) .MuiInputBase-root': { flexWrap: 'nowrap' },
  '&:not(.Mui-focused) .MuiAutocomplete-inputRoot .MuiAutocomplete-input': { minWidth: 0 },
  '& .MuiChip-root': { minWidth: 0 },
};

// Its list stays open between picks, and must not cover a dialog's buttons.
const MULTIPLE_STYLE = { '.MuiDialog-root &': { pb: 26 } };

export interface RowPickerProps extends RowSource {
  multiple?: boolean;
  onChange: (ids: string[]) => void;
  presentation: Presentation;
  /** As small as a filter bar needs it. */
  dense?: boolean;
}

/** When a chip is short of room, the name is cut and the mark of an archived row stays whole. */
function ChipLabel({ text }: { text: string }): ReactNode {
  const mark = useTranslation().t('crud.picker.archived', { name: '' });
  if (!text.endsWith(mark)) return text;
  return (
    <span data-archived style={{ display: 'flex', whiteSpace: 'pre' }}>
      <span style={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>{text.slice(0, -mark.length)}</span>
      {mark}
    </span>
  );
}

/** Picks one row or several, searching on the server. */
export function RowPicker({
  multiple,
  onChange,
  presentation,
  dense,
  ...source
}: RowPickerProps): ReactElement {
  const { t } = useTranslation();
  const { title } = useWording(resourceNamed(source.target));
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState<string>();
  const { chosen, offered, total, isSearching, error, remember } = useRowOptions(source, typed ?? '', isOpen);
  const [single = null] = chosen;
  const more = total > offered.length ? t('crud.picker.more', { count: total }) : undefined;

  return (
    <Autocomplete<BasicRow, boolean>
      noOptionsText={error?.message}
      multiple={multiple}
      disableCloseOnSelect={multiple && !dense}
      autoHighlight
      sx={dense ? DENSE_STYLE : multiple ? MULTIPLE_STYLE : undefined}
      size={dense ? 'small' : 'medium'}
      limitTags={dense ? 1 : undefined}
      disabled={presentation.disabled}
      open={isOpen}
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      loading={isSearching}
      options={offered}
      filterOptions={(rows) => rows}
      getOptionKey={({ id }) => id}
      getOptionLabel={title}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      groupBy={more ? () => more : undefined}
      renderGroup={({ key, group, children }) => [
        <ListSubheader key={key} role="presentation" disableSticky sx={{ lineHeight: 2.5 }}>
          {group}
        </ListSubheader>,
        children,
      ]}
      value={multiple ? chosen : single}
      inputValue={typed ?? (single && !multiple ? title(single) : '')}
      onInputChange={(_event, text, reason) => reason === 'input' && setTyped(text)}
      onBlur={() => setTyped(undefined)}
      onChange={(_event, value) => {
        const rows = [value ?? []].flat();
        remember(rows);
        setTyped(undefined);
        onChange(rows.map(({ id }) => id));
      }}
      renderTags={(rows, getTagProps, { size }) =>
        rows.map((row, index) => {
          const { key, ...props } = getTagProps({ index });
          return <Chip key={key} {...props} size={size} label={<ChipLabel text={title(row)} />} />;
        })
      }
      renderInput={(props) => <TextField {...props} {...presentation} />}
    />
  );
}

export function ReferenceInput({
  field,
  value,
  stored,
  onChange,
  presentation,
}: InputProps<Pointer>): ReactElement {
  const multiple = field.kind === 'links';
  return (
    <RowPicker
      target={field.target}
      filter={field.filter}
      pageSize={field.pageSize}
      multiple={multiple}
      ids={asIds(value)}
      labels={stored?.labels}
      onChange={(ids) => onChange(multiple ? ids : (ids[0] ?? null))}
      presentation={presentation}
    />
  );
}

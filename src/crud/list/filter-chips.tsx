import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import FilterList from '@mui/icons-material/FilterList';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { useRowOptions, type RowSource } from '@/crud/inputs/use-row-options';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import { resourceNamed } from '@/resources/registry';
import { scopeFor } from '@/schema/access';
import { fieldLabel, optionLabel } from '@/schema/wording';
import { ConditionForm, labelsOnScreen } from './condition-form';
import { conditionsOf, replaceCondition, type Condition } from './conditions';
import { FieldMenu } from './field-menu';
import { ListPopover } from './list-popover';
import { countFilters, NO_FILTERS } from './list-query';
import { periodNamed } from './periods';
import { useFieldValues } from './use-field-values';
import { useListFields, type ListField } from './use-list-fields';
import type { ListQueryState } from './use-list-query';

const NAMED_VALUES = 3;

const CHIP_STYLE = {
  display: 'inline-flex',
  maxWidth: 1,
  border: 1,
  borderColor: 'divider',
  borderRadius: 4,
  '& > button': {
    gap: 0.5,
    px: 1.25,
    minHeight: 30,
    borderRadius: 4,
    typography: 'body2',
    textAlign: 'start',
    overflowWrap: 'anywhere',
    '&:hover': { bgcolor: 'action.hover' },
    '@media (pointer: coarse)': { minHeight: 44, minWidth: 44 },
  },
  '& svg': { fontSize: 16 },
};
const SET_STYLE = { ...CHIP_STYLE, borderColor: 'primary.main', bgcolor: 'background.paper' };
const UNSET_STYLE = {
  ...CHIP_STYLE,
  borderStyle: 'dashed',
  borderColor: 'text.disabled',
  color: 'text.secondary',
};

function few(words: string[]): string {
  const more = words.length > NAMED_VALUES ? ` +${words.length - NAMED_VALUES}` : '';
  return words.slice(0, NAMED_VALUES).join(', ') + more;
}

function RowNames(source: RowSource): string {
  const { title } = useWording(resourceNamed(source.target));
  return few(useRowOptions(source, '', false).chosen.map(title));
}

interface ChipProps {
  list: ListQueryState;
  entry: ListField;
  condition: Condition;
}

/** What follows the field's name in a chip: `≥ $100`, `is not Diesel`, `Last 30 days`. */
function ConditionText({ list, entry, condition: { test, values } }: ChipProps): ReactNode {
  const { t } = useTranslation();
  const translate = useTranslate();
  const { source, isInverse, write } = useFieldValues(entry);
  const { kind } = entry.field;
  const labels = labelsOnScreen(list);
  if (test === 'empty' || test === 'notEmpty') return t(`lists.chips.${test}`);
  if (test === 'contains') return t('lists.chips.contains', { text: values[0] });
  if (test === 'range') {
    const [least = '', most = ''] = isInverse ? values.toReversed() : values;
    const isDay = kind === 'date' || kind === 'instant';
    const period = isDay ? periodNamed(least, most) : undefined;
    if (period) return t(`crud.period.${period}`);
    if (least && most) return `${write(least)} – ${write(most)}`;
    if (isDay) return t(least ? 'lists.chips.since' : 'lists.chips.until', { day: write(least || most) });
    return `${least ? '≥' : '≤'} ${write(least || most)}`;
  }
  const nameOf = (value: string): string => {
    if (kind === 'reference' || kind === 'links') return labels[value] ?? t('crud.picker.unavailable');
    const isAdded = list.resource.list.parameters?.includes(entry.key) && /^\w+$/.test(value);
    // A module's parameter may name a field, as the one for rows without a value does.
    if (isAdded && Object.hasOwn(list.resource.fields, value))
      return fieldLabel(translate, list.resource.name, value);
    return isAdded ? optionLabel(translate, list.resource.name, entry.key, value) : write(value);
  };
  return (
    <>
      {test === 'isNot' && `${t('lists.chips.isNot')} `}
      {source ? <RowNames {...source} ids={values} labels={labels} /> : few(values.map(nameOf))}
    </>
  );
}

/** The fields to filter by, with the parameters that a module adds, which only a link brings. */
function useEntries({ resource }: ListQueryState): ListField[] {
  const wording = useWording(resource);
  const added = (resource.list.parameters ?? []).map((key): ListField => {
    const label = wording.field(key);
    return {
      key,
      name: key,
      field: { kind: 'text' },
      holder: resource,
      label,
      ownLabel: label,
      isReadable: true,
      isOffered: false,
    };
  });
  return [...useListFields(resource), ...added];
}

interface Editing {
  anchor: HTMLElement;
  /** With none, the field is still to be chosen. */
  entry?: ListField;
  condition?: Condition;
}

/** A chip for each filter, one to start each of the declaration's usual filters, and a way to any other field. */
export function FilterChips({ list, suggests }: { list: ListQueryState; suggests: boolean }): ReactElement {
  const { resource, query, change } = list;
  const { t } = useTranslation();
  const entries = useEntries(list);
  const [editing, setEditing] = useState<Editing>();
  const adder = useRef<HTMLButtonElement>(null);
  const scope = scopeFor(resource, useViewer().role, 'read');
  // If the viewer's scope fixes a field's value, a filter on that field would have only one choice.
  const settled = scope?.kind === 'where' || scope?.kind === 'mine' ? scope.field : undefined;
  const conditions = conditionsOf(query.filters);
  const usual = suggests ? (resource.list.filters ?? []).filter((key) => key !== settled) : [];
  const keys = [...new Set([...usual, ...conditions.map(({ key }) => key)])];
  const close = (): void => setEditing(undefined);

  function remove(condition: Condition): void {
    change({ filters: replaceCondition(query.filters, condition) });
    adder.current?.focus();
  }

  /** A field's first chip is one element whether or not it is set, so the focus returns to it from its form. */
  function chip(entry: ListField, condition: Condition | undefined, at: number): ReactElement {
    return (
      <Box key={`${entry.key} ${at}`} sx={condition ? SET_STYLE : UNSET_STYLE}>
        <ButtonBase
          aria-haspopup="dialog"
          aria-label={condition ? undefined : t('lists.filter.by', { field: entry.label })}
          onClick={({ currentTarget }) => setEditing({ anchor: currentTarget, entry, condition })}
          style={condition && { paddingRight: 2 }}
        >
          {!condition && <Add />}
          <span>
            {entry.label}
            {condition && (
              <>
                {': '}
                <strong style={{ fontWeight: 600 }}>
                  <ConditionText {...{ list, entry, condition }} />
                </strong>
              </>
            )}
          </span>
        </ButtonBase>
        {condition && (
          <ButtonBase
            aria-label={t('lists.filter.remove', { field: entry.label })}
            // The next chip takes this one's place, under the second half of a double click.
            onClick={({ detail }) => detail < 2 && remove(condition)}
            style={{ paddingInline: 7, flex: 'none' }}
          >
            <Close />
          </ButtonBase>
        )}
      </Box>
    );
  }

  return (
    <Box
      role="group"
      aria-label={t('crud.list.filters')}
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.75, width: 1 }}
    >
      {keys.flatMap((key) => {
        const entry = entries.find((candidate) => candidate.key === key);
        const own = conditions.filter((condition) => condition.key === key);
        if (!entry || (own.length === 0 && !entry.isOffered)) return [];
        return (own.length > 0 ? own : [undefined]).map((condition, at) => chip(entry, condition, at));
      })}
      <Box sx={{ ...CHIP_STYLE, bgcolor: 'background.paper' }}>
        <ButtonBase
          ref={adder}
          aria-haspopup="dialog"
          onClick={({ currentTarget }) => setEditing({ anchor: currentTarget })}
        >
          <FilterList />
          {t('lists.filter.add')}
        </ButtonBase>
      </Box>
      {(countFilters(query) > 0 || query.q) && (
        <ActionButton action="clean" size="small" onClick={() => change(NO_FILTERS)} />
      )}
      {editing && (
        <ListPopover
          anchor={editing.anchor}
          label={editing.entry?.label ?? t('lists.filter.add')}
          onClose={close}
        >
          {editing.entry ? (
            <ConditionForm list={list} entry={editing.entry} condition={editing.condition} onClose={close} />
          ) : (
            <FieldMenu
              fields={entries.filter(({ isOffered }) => isOffered)}
              onPick={(entry) => setEditing({ ...editing, entry })}
            />
          )}
        </ListPopover>
      )}
    </Box>
  );
}

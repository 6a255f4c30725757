import ArrowForward from '@mui/icons-material/ArrowForward';
import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useWording } from '@/crud/use-wording';
import { KindValue } from '@/crud/values/kind-value';
import type { Structures } from '@/schema/field-types';
import { parseValue } from '@/schema/parse-input';
import type { HistoryEntry } from './use-history';

interface HistoryChangeProps extends RowProps {
  entry: HistoryEntry;
  change: HistoryEntry['changes'][number];
}

const LINE_STYLE = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: 1,
  py: 0.25,
  overflowWrap: 'anywhere',
};

/** The switches that were flipped, each with whether it is now on. One that is not stored is on. */
function flipped(from: unknown, to: unknown): [string, boolean][] {
  const [before, after] = [from ?? {}, to ?? {}] as [Structures['switches'], Structures['switches']];
  return Object.keys({ ...before, ...after })
    .filter((key) => (before[key] ?? true) !== (after[key] ?? true))
    .map((key) => [key, after[key] ?? true]);
}

function ChangedValue({ resource, row, entry, change }: HistoryChangeProps): ReactElement | string {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const { field: name, from, to } = change;
  const field = useCustomFields(resource, { archived: true }).fields[name];
  // A business's `owner` says whether the viewer owns it, but its history names the owners.
  const show = (value: unknown): ReactNode =>
    field?.kind === 'boolean' && typeof value === 'string' ? (
      value
    ) : field?.kind === 'text' && field.source && typeof value === 'string' ? (
      // A derived text may be an id, as a charge's log is.
      (entry.labels[value] ?? value)
    ) : (
      <KindValue {...{ resource, name, row, value }} labels={entry.labels} />
    );

  // Nothing is kept of a password, and an entry may be older than the removal of its field.
  if (!field || field.transient) return t('crud.history.changed');
  // A custom field's kind can change once no row has a value, but its history stays.
  if (field.custom && [from, to].some((value) => parseValue(field, value).problem))
    return t('crud.history.changed');
  if (field.kind === 'data' && field.structure === 'switches') {
    return flipped(from, to)
      .map(([key, isOn]) => `${wording.option(name, key)} (${t(isOn ? 'common.yes' : 'common.no')})`)
      .join(', ');
  }
  return (
    <>
      {entry.action !== 'created' && entry.action !== 'invited' && (
        <>
          <Box sx={{ color: 'text.secondary' }}>{show(from)}</Box>
          <ArrowForward fontSize="inherit" color="action" titleAccess={t('crud.history.becomes')} />
        </>
      )}
      <div>{show(to)}</div>
    </>
  );
}

export function HistoryChange(props: HistoryChangeProps): ReactElement {
  const wording = useWording(props.resource);
  return (
    <Box component="li" sx={LINE_STYLE}>
      <Box sx={{ color: 'text.secondary' }}>{wording.field(props.change.field)}:</Box>
      <ChangedValue {...props} />
    </Box>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '@/components/status-chip';
import { useIsPhone } from '@/crud/use-is-phone';
import { useWording } from '@/crud/use-wording';
import { isBlank, KindValue } from '@/crud/values/kind-value';
import type { PreviewRow } from '@/domain/import/contract';
import type { NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { PlainTable, type PlainColumn } from './plain-table';
import { Section } from './section';

const TONES = { new: 'success', duplicate: 'default', error: 'error' } as const;
/** A card is as tall as several rows. */
const PHONE_ROWS = 5;

function cellOf(resource: Resource, [name, { kind }]: NamedField, value: unknown): ReactNode {
  if (isBlank(value)) return null;
  if (kind === 'reference' || kind === 'links') return [value].flat().join(', ');
  return <KindValue resource={resource} name={name} value={value} labels={{}} brief />;
}

/** The first rows as they would be stored. */
export function PreviewRows({ resource, rows }: { resource: Resource; rows: PreviewRow[] }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource);
  const shown = useIsPhone() ? rows.slice(0, PHONE_ROWS) : rows;
  const filled = Object.entries(resource.fields)
    .filter(([name]) => rows.some(({ values }) => !isBlank(values[name])))
    .map(([name, field]): PlainColumn<PreviewRow> => ({
      label: wording.field(name),
      isFigure: field.kind === 'quantity' || field.kind === 'integer',
      render: ({ values }) => cellOf(resource, [name, field], values[name]),
    }));

  return (
    <Section title={t('importing.preview.title')} intro={t('importing.preview.intro')}>
      <PlainTable
        label={t('importing.preview.title')}
        rows={shown}
        columns={[
          { label: t('importing.preview.row'), isFigure: true, render: ({ row }) => row },
          {
            label: t('importing.preview.outcome'),
            render: ({ outcome }) => (
              <StatusChip label={t(`importing.outcomes.${outcome}`)} tone={TONES[outcome]} />
            ),
          },
          ...filled,
        ]}
      />
    </Section>
  );
}

import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { useAdditions } from '@/crud/extensions/use-additions';
import { groupFields, isPhoto } from '@/crud/field-groups';
import { browserKindOf } from '@/crud/field-kinds';
import { Panel } from '@/crud/panel';
import { isTelling } from '@/crud/rights';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useWording } from '@/crud/use-wording';
import { FieldValue } from '@/crud/values/field-value';
import { isBlank, isShowable } from '@/crud/values/kind-value';
import { useViewer } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import { valueAt } from '@/schema/custom-fields';
import type { Field } from '@/schema/field-types';
import { appliesTo, isWaived, readableFields } from '@/schema/fields';
import type { AnyRow } from '@/schema/row';

export const FACTS_STYLE = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, 1fr)', sm: 'repeat(auto-fill, minmax(164px, 1fr))' },
  gap: 2,
  m: 0,
};

/** A labelled value inside a `dl`. */
export function Fact({
  label,
  wide,
  children,
}: {
  label: string;
  wide?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <Box sx={{ minWidth: 0, gridColumn: wide ? 'span 2' : undefined }}>
      <Typography component="dt" variant="body2" color="text.secondary" sx={{ mb: 0.25, fontSize: 13 }}>
        {label}
      </Typography>
      <Typography component="dd" sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {children}
      </Typography>
    </Box>
  );
}

function isWide(field: Field): boolean {
  return (
    (field.kind === 'text' && field.format === 'email') || (browserKindOf(field).isWide?.(field) ?? false)
  );
}

function mayBeEmpty(field: Field, row: AnyRow): boolean {
  return Boolean(field.optional ?? field.source) || field.kind === 'data' || isWaived(field, row);
}

/** Every field that the viewer may read. One that may well be empty is left out when it is. */
export function FieldsPanel({ resource, row }: RowProps): ReactElement {
  const { t } = useTranslation();
  const translate = useTranslate(row);
  const wording = useWording(resource, row);
  const { sections, shownElsewhere, badges, hides } = useAdditions(resource);
  const elsewhere = [
    ...shownElsewhere,
    ...badges.map(({ field }) => field),
    ...hides.flatMap((hide) => hide(row)),
  ];
  const { role } = useViewer();
  const fields = readableFields(useCustomFields(resource, { archived: true }), role).filter(
    ([name, field]) =>
      !elsewhere.includes(name) &&
      !isPhoto(field) &&
      isShowable(field) &&
      isTelling(field, role) &&
      appliesTo(resource, field, row) &&
      !(isBlank(valueAt(row, name)) && field.kind !== 'image' && mayBeEmpty(field, row)),
  );

  return (
    <Panel title={t('crud.details')}>
      {groupFields(fields, sections).map((group, index) => (
        <Fragment key={group.label}>
          {index > 0 && (
            <Typography
              variant="subtitle2"
              component="h3"
              sx={{ mt: 2, mb: 1.5, pt: 2, borderTop: 1, borderColor: 'divider' }}
            >
              {translate([group.label])}
            </Typography>
          )}
          <Box component="dl" sx={FACTS_STYLE}>
            {group.fields.map(([name, field]) => (
              <Fact key={name} label={wording.field(name)} wide={isWide(field)}>
                <FieldValue resource={resource} row={row} name={name} />
              </Fact>
            ))}
          </Box>
        </Fragment>
      ))}
    </Panel>
  );
}

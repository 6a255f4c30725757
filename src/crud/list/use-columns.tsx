import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { useMemo, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { isPicture } from '@/crud/field-groups';
import { isTelling, ownerField } from '@/crud/rights';
import { rowRoute } from '@/crud/routes';
import { useCustomFields } from '@/crud/use-custom-fields';
import { useWording } from '@/crud/use-wording';
import { Badges, FieldValue } from '@/crud/values/field-value';
import { isBlank, isShowable } from '@/crud/values/kind-value';
import { useViewer } from '@/hooks/business-context';
import { useTranslate } from '@/hooks/use-translate';
import { valueAt } from '@/schema/custom-fields';
import type { Field } from '@/schema/field-types';
import { readableFields } from '@/schema/fields';
import { isOrderable } from '@/schema/filters';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';
import { isSummed } from '@/schema/sums';

/** A column as the grid, the cards and the compact lists all take it. */
export interface Column {
  name: string;
  label: string;
  /** In pixels, where an extension wants more than its content needs. */
  width: number;
  isFigure: boolean;
  /** It takes a whole line of a card. */
  isWide: boolean;
  isSortable: boolean;
  isSummed: boolean;
  /** It names the row and links to it, so it cannot be hidden. */
  isTitle: boolean;
  shownByDefault: boolean;
  hasValue: (row: AnyRow) => boolean;
  render: (row: AnyRow) => ReactNode;
}

/** So many of a business's own fields are columns from the start. All 30 would crowd out the rest. */
const CUSTOM_SHOWN = 2;

function isLevel(field: Field): boolean {
  return field.kind === 'quantity' && field.dimension === 'level';
}

function TitleCell({ resource, row }: { resource: Resource; row: AnyRow }): ReactNode {
  const picture = Object.entries(resource.fields).find(([name, field]) => isPicture(field) && name in row);
  const name = resource.title.find((title) => !isBlank(row[title])) ?? resource.title[0];
  return (
    <Box
      component="span"
      sx={{
        display: 'inline-flex',
        flexWrap: picture ? { xs: 'wrap', sm: 'nowrap' } : 'wrap',
        alignItems: 'center',
        gap: '2px 8px',
        maxWidth: 1,
        verticalAlign: 'middle',
      }}
    >
      {picture && <FieldValue resource={resource} row={row} name={picture[0]} brief />}
      <Link
        component={RouterLink}
        to={rowRoute(resource, row.id)}
        color="inherit"
        sx={{ maxWidth: 1, '&:focus-visible': { outlineOffset: -1 } }}
      >
        <FieldValue resource={resource} row={row} name={name} brief />
      </Link>
      <Badges resource={resource} row={row} />
    </Box>
  );
}

/** The declaration's columns and the first custom ones, then those of extensions, then every other field that the viewer may read. */
export function useColumns(resource: Resource): Column[] {
  const translate = useTranslate();
  const wording = useWording(resource);
  const viewer = useViewer();
  const described = useCustomFields(resource);
  const { columns: added, widths, neverBlank } = useAdditions(resource);

  return useMemo(() => {
    const custom = Object.keys(described.fields).filter((name) => described.fields[name]?.custom);
    const declared = [
      ...new Set([...resource.list.columns, resource.title[0], ...custom.slice(0, CUSTOM_SHOWN)]),
    ].filter((name) => name === resource.title[0] || name !== ownerField(resource, viewer.role));
    const ofFields = readableFields(described, viewer.role)
      .filter(([, field]) => isShowable(field) && !isPicture(field) && isTelling(field, viewer.role))
      .map(([name, field]): Column => {
        const isTitle = name === resource.title[0];
        return {
          name,
          label: wording.field(name),
          width: widths[name] ?? 0,
          isFigure: !isTitle && (field.kind === 'integer' || (field.kind === 'quantity' && !isLevel(field))),
          isWide: field.kind === 'text' && (field.multiline === true || field.format === 'email'),
          isSortable: isOrderable(field),
          isSummed: isSummed(field),
          isTitle,
          shownByDefault: declared.includes(name),
          hasValue: (row) => neverBlank.includes(name) || !isBlank(valueAt(row, name)),
          render: (row) =>
            isTitle ? (
              <TitleCell resource={resource} row={row} />
            ) : (
              <FieldValue resource={resource} row={row} name={name} brief />
            ),
        };
      });
    const ofExtensions = added
      .filter(({ when }) => when?.(viewer) ?? true)
      .map(({ name, label, width = 0, Cell }): Column => ({
        name,
        label: translate([label]),
        width,
        isFigure: false,
        isWide: false,
        isSortable: false,
        isSummed: false,
        isTitle: false,
        shownByDefault: true,
        hasValue: () => true,
        render: (row) => <Slot awaited parts={[Cell]} props={{ resource, row }} />,
      }));
    return [
      ...declared.flatMap((name) => ofFields.filter((column) => column.name === name)),
      ...ofExtensions,
      ...ofFields.filter((column) => !column.shownByDefault),
    ];
  }, [resource, described, viewer, added, widths, neverBlank, wording, translate]);
}

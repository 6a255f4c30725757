import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router';
import { Plate } from '@/components/plate';
import { canFollow, type Pointer } from '@/crud/rights';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { resourceNamed } from '@/resources/registry';
import { fieldNamed } from '@/schema/fields';
import type { Resource } from '@/schema/resource';

const SHOWN_IN_BRIEF = 3;

interface ReferencesProps {
  field: Pointer;
  ids: string[];
  labels: Readonly<Record<string, string>>;
  /** Names the first few, and links to none: in a list, a click opens the row itself. */
  brief?: boolean;
}

function hasPlateTitle(resource: Resource): boolean {
  const title = fieldNamed(resource, resource.title[0]);
  return title.kind === 'text' && title.format === 'plate';
}

/** The rows that a field points at, as links where the viewer may open them. */
export function References({ field, ids, labels, brief }: ReferencesProps): ReactElement {
  const { t } = useTranslation();
  const target = resourceNamed(field.target);
  const { title } = useWording(target);
  const isLinked = canFollow(field, useViewer()) && !brief;
  const isPlate = hasPlateTitle(target);
  const rows = ids
    .map((id) => ({ id, label: title({ id, label: labels[id] ?? t('crud.picker.unavailable') }) }))
    .toSorted((one, other) => one.label.localeCompare(other.label));
  const shown = brief ? rows.slice(0, SHOWN_IN_BRIEF) : rows;

  return (
    <span title={brief ? rows.map(({ label }) => label).join(', ') : undefined}>
      {shown.map(({ id, label }, index) => {
        const name = isPlate && id in labels ? <Plate>{label}</Plate> : label;
        return (
          <Fragment key={id}>
            {index > 0 && (isPlate ? ' ' : ', ')}
            {isLinked && id in labels ? (
              <Link component={RouterLink} to={rowRoute(target, id)}>
                {name}
              </Link>
            ) : (
              name
            )}
          </Fragment>
        );
      })}
      {rows.length > shown.length && (
        <Box component="span" sx={{ color: 'text.secondary' }}>{` +${rows.length - shown.length}`}</Box>
      )}
    </span>
  );
}

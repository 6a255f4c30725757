import ArrowForward from '@mui/icons-material/ArrowForward';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useWording } from '@/crud/use-wording';
import { KindValue } from '@/crud/values/kind-value';
import type { RowChange } from '@/domain/row-change';
import type { Resource } from '@/schema/resource';

interface RowChangesProps {
  resource: Resource;
  change: Pick<RowChange, 'changes' | 'labels' | 'units'>;
}

const LINE_STYLE = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: 1,
  overflowWrap: 'anywhere',
};

/** One row's old values against its new ones, a field to a line. */
export function RowChanges({ resource, change: { changes, labels, units } }: RowChangesProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(resource, units);
  const after = { ...units, ...Object.fromEntries(changes.map(({ field, to }) => [field, to])) };
  return (
    <Box component="ul" sx={{ m: 0, p: 0, typography: 'body2' }}>
      {changes.map(({ field: name, from, to }) => (
        <Box component="li" key={name} sx={LINE_STYLE}>
          <Box sx={{ color: 'text.secondary' }}>{wording.field(name)}:</Box>
          <Box sx={{ color: 'text.secondary' }}>
            <KindValue {...{ resource, name, labels }} row={units} value={from} />
          </Box>
          <ArrowForward fontSize="inherit" color="action" titleAccess={t('crud.history.becomes')} />
          <Box sx={{ fontWeight: 600 }}>
            <KindValue {...{ resource, name, labels }} row={after} value={to} />
          </Box>
        </Box>
      ))}
    </Box>
  );
}

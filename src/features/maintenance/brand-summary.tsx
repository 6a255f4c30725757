import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useList } from '@refinedev/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '@/components/status-chip';
import type { ListProps } from '@/crud/extensions/extension';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import type { BrandFigures } from '@/domain/maintenance/tire-life';
import { useFormat } from '@/hooks/use-format';
import { useCostText } from './cost-cell';

const CARDS_STYLE = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(216px, 1fr))',
  gap: 1.5,
  m: 0,
  p: 0,
  listStyle: 'none',
};

function BrandCard({ figures }: { figures: BrandFigures }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const facts = [
    [t('resources.tires.many'), format.number(figures.tires)],
    [t('resources.tires.fields.distance'), format.quantity(figures.distance, 'distance')],
    [
      t('maintenance.brands.averageLife'),
      format.quantity(figures.averageLife && Math.round(figures.averageLife), 'distance'),
    ],
  ];
  return (
    <Paper component="li" variant="outlined" sx={{ p: 1.5 }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', alignItems: 'center', minHeight: 24 }}>
        <Typography variant="subtitle2" component="h3" noWrap>
          {figures.brand}
        </Typography>
        {figures.provisional && figures.costPerDistance !== null && (
          <StatusChip label={t('maintenance.brands.provisional')} />
        )}
      </Box>
      <Typography variant="h6" component="p">
        {useCostText()(figures.costPerDistance)}
      </Typography>
      <Box component="dl" sx={{ m: 0, mt: 0.5, typography: 'body2' }}>
        {facts.map(([label, value]) => (
          <Box key={label} sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {label}
            </Box>
            <Box component="dd" sx={{ m: 0 }}>
              {value}
            </Box>
          </Box>
        ))}
      </Box>
    </Paper>
  );
}

/** The brands of every tire that the list's filters match, the cheapest to run first. */
export function BrandSummary({ resource, filters }: ListProps): ReactElement | null {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  // Few enough that they do not push the tires out of sight.
  const shown = useIsPhone() ? 1 : 4;
  const { query } = useList({
    resource: resource.name,
    filters,
    pagination: { pageSize: 1 },
    meta: { query: { withBrands: true } },
    errorNotification: false,
  });
  const brands = (query.data?.brands ?? []) as BrandFigures[];
  if (!brands.some(({ distance }) => distance)) return null;

  const more = brands.length > shown && !showsAll && (
    <Button size="small" onClick={() => setShowsAll(true)}>
      {t('crud.related.seeAll', { count: brands.length })}
    </Button>
  );
  return (
    <Box sx={{ mb: 2 }}>
      <Panel title={t('maintenance.brands.title')} actions={more}>
        <Box component="ul" sx={CARDS_STYLE}>
          {brands.slice(0, showsAll ? undefined : shown).map((figures) => (
            <BrandCard key={figures.brand} figures={figures} />
          ))}
        </Box>
        <Typography variant="caption" component="p" color="text.secondary" sx={{ mt: 1, mb: -1 }}>
          {t('maintenance.brands.note')}
        </Typography>
      </Panel>
    </Box>
  );
}

import ChevronRight from '@mui/icons-material/ChevronRight';
import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import CardActionArea from '@mui/material/CardActionArea';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Picture } from '@/components/picture';
import { PlanChip } from '@/components/plan-chip';
import type { Business } from '@/resources/businesses';

export function BusinessCard({ business, to }: { business: Business; to: string }): ReactNode {
  const { t } = useTranslation();
  const standing = business.owner
    ? t('resources.businesses.fields.owner')
    : t(`options.role.${business.role}`);
  return (
    <Card sx={{ overflow: 'visible', '&:hover': { borderColor: 'primary.main' } }}>
      <CardActionArea component={Link} to={to} replace sx={{ display: 'flex', gap: 2, p: 2, height: '100%' }}>
        <Picture name={business.name} src={business.image} size={56} variant="rounded" />
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h3" component="h2">
            {business.name}
          </Typography>
          <Typography variant="body2" color="text.secondary" sx={{ overflowWrap: 'anywhere' }}>
            {business.legalName}
          </Typography>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, mt: 1 }}>
            <Chip size="small" label={standing} />
            <PlanChip plan={business.plan} />
          </Box>
        </Box>
        <ChevronRight color="action" />
      </CardActionArea>
    </Card>
  );
}

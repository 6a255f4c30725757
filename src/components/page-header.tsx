import ArrowBack from '@mui/icons-material/ArrowBack';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useDocumentTitle } from './use-document-title';

export interface PageHeaderProps {
  /** Also the title of the browser's tab. */
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** The route that the back arrow leads to. */
  back?: string;
}

/** On a phone they always take a line of their own, so that what follows stays put from page to page. */
const ACTIONS = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  width: { xs: 1, sm: 'auto' },
  '& > .MuiButton-root:not([aria-label])': { flexGrow: { xs: 1, sm: 0 } },
  // Without their icons, three fit on a phone's line.
  '& > .MuiButton-outlined:not([aria-label])': {
    px: { xs: 1.25, sm: 2 },
    '& .MuiButton-startIcon': { display: { xs: 'none', sm: 'inherit' } },
  },
  '&:empty': { display: 'none' },
};

export function PageHeader({ title, subtitle, actions, back }: PageHeaderProps): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(title);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mb: { xs: 2, md: 3 } }}>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1,
          flex: '1 1 auto',
          minWidth: 0,
          minHeight: { sm: 38 },
        }}
      >
        {back !== undefined && (
          <IconButton component={Link} to={back} edge="start" aria-label={t('common.actions.back')}>
            <ArrowBack />
          </IconButton>
        )}
        <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h1">{title}</Typography>
          {subtitle && (
            <Typography component="div" variant="body2" color="text.secondary" sx={{ mt: 0.5 }}>
              {subtitle}
            </Typography>
          )}
        </Box>
      </Box>
      {actions && <Box sx={ACTIONS}>{actions}</Box>}
    </Box>
  );
}

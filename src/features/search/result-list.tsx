import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Result, ResultGroup } from './result';

interface ResultListProps {
  id: string;
  groups: ResultGroup[];
  marked?: Result;
  onMark: (result: Result) => void;
  onPick: (result: Result) => void;
}

const HEADING = { display: 'flex', justifyContent: 'space-between', px: 1.5, pt: 1.5, pb: 0.5 };
const OPTION = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  minHeight: 44,
  px: 1.5,
  borderRadius: 1,
  scrollMarginBlock: '40px 8px',
  cursor: 'pointer',
  '& > svg': { color: 'text.secondary' },
  '&[aria-selected=true]': { bgcolor: 'action.selected', outline: '1px solid', outlineColor: 'primary.main' },
};

export function optionId(listId: string, { to }: Result): string {
  return listId + to;
}

export function ResultList({ id, groups, marked, onMark, onPick }: ResultListProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Box
      id={id}
      role="listbox"
      aria-label={t('search.results')}
      tabIndex={0}
      sx={{ overflowY: 'auto', px: 1, pb: 1 }}
    >
      {groups.map(({ title, results, total }) => (
        <div key={title} role="group" aria-label={title}>
          <Typography aria-hidden component="div" variant="caption" color="text.secondary" sx={HEADING}>
            <b>{title}</b>
            {total > results.length && t('search.shown', { shown: results.length, total })}
          </Typography>
          {results.map((result) => (
            <Box
              key={result.to}
              id={optionId(id, result)}
              role="option"
              aria-selected={result === marked}
              onMouseMove={() => onMark(result)}
              onClick={() => onPick(result)}
              sx={OPTION}
            >
              {result.icon}
              <Typography component="span" noWrap sx={{ flex: '0 1 auto', fontWeight: 550 }}>
                {result.label}
              </Typography>{' '}
              <Typography component="span" noWrap variant="body2" color="text.secondary" sx={{ flex: 1 }}>
                {result.detail}
              </Typography>
            </Box>
          ))}
        </div>
      ))}
    </Box>
  );
}

import Inventory2Outlined from '@mui/icons-material/Inventory2Outlined';
import Search from '@mui/icons-material/Search';
import Badge from '@mui/material/Badge';
import Box from '@mui/material/Box';
import InputAdornment from '@mui/material/InputAdornment';
import TextField from '@mui/material/TextField';
import ToggleButton from '@mui/material/ToggleButton';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { hasArchive } from '@/crud/rights';
import { useIsPhone } from '@/crud/use-is-phone';
import { LIMITS } from '@/domain/limits';
import { useMay } from '@/hooks/use-may';
import { CopyLinkButton } from './copy-link-button';
import { FilterChips } from './filter-chips';
import { countFilters, VIEW } from './list-query';
import { PeriodFilter } from './period-filter';
import { UnappliedNotice } from './unapplied-notice';
import { useDraft } from './use-draft';
import type { ListQueryState } from './use-list-query';

const BAR_STYLE = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-start',
  gap: 1.25,
  mb: 2,
  '& > .MuiTextField-root, & > .MuiAutocomplete-root': {
    flex: '1 1 136px',
    minWidth: 0,
    maxWidth: { sm: 230 },
  },
  '& > .MuiTextField-root:has([type=date])': { flexBasis: 156 },
};

function SearchField({ list }: { list: ListQueryState }): ReactElement {
  const { t } = useTranslation();
  const [text, setText] = useDraft(list.query.q, (q) => list.change({ q }));
  const icon = (
    <InputAdornment position="start">
      <Search fontSize="small" />
    </InputAdornment>
  );
  return (
    <TextField
      type="search"
      size="small"
      placeholder={t('crud.list.search')}
      value={text}
      onChange={({ target }) => setText(target.value)}
      slotProps={{
        input: { startAdornment: icon, sx: { '@media (pointer: coarse)': { minHeight: { xs: 44, sm: 0 } } } },
        htmlInput: { 'aria-label': t('crud.list.search'), maxLength: LIMITS.nameLength },
      }}
    />
  );
}

interface FilterBarProps {
  list: ListQueryState;
  /** What begins the bar, and what ends its first line. */
  lead?: ReactNode;
  children?: ReactNode;
}

/** Search, period and filters. On a phone the period and `children` fold away, and so do the chips that are not set. */
export function FilterBar({ list, lead, children }: FilterBarProps): ReactElement {
  const { resource, query, change } = list;
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const [isUnfolded, setUnfolded] = useState(false);
  const offersArchive = useMay(resource, 'delete') && hasArchive(resource);
  const isWhole = !isPhone || isUnfolded;

  return (
    <>
      <Box role="search" sx={BAR_STYLE}>
        {!isPhone && lead}
        <SearchField list={list} />
        {isPhone && (
          <Badge color="primary" badgeContent={countFilters(query) + Number(query.archived)}>
            <ActionButton action="filter" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
              {t('crud.list.filters')}
            </ActionButton>
          </Badge>
        )}
        {/* Hidden and not left out, because it is what opens the view of a link. */}
        {isPhone && lead && (
          <Box sx={{ maxWidth: 1 }} hidden={!isUnfolded && !list.parameters.has(VIEW)}>
            {lead}
          </Box>
        )}
        {isWhole && resource.list.period && (
          <PeriodFilter
            relative
            ahead={!resource.list.sort?.startsWith('-')}
            range={query}
            onChange={change}
          />
        )}
        {isWhole && (
          <Box
            sx={{
              display: 'flex',
              flexWrap: 'wrap',
              flex: { xs: '1 1 100%', sm: 'none' },
              gap: 1,
              ml: 'auto',
            }}
          >
            {offersArchive && (
              <ToggleButton
                value="archived"
                size="small"
                color="primary"
                selected={query.archived}
                onChange={() => change({ archived: !query.archived })}
                sx={{ gap: 1, px: 1.5, height: 40 }}
              >
                <Inventory2Outlined fontSize="small" />
                {t('crud.list.archived')}
              </ToggleButton>
            )}
            {children}
            <CopyLinkButton />
          </Box>
        )}
        {(isWhole || Object.keys(query.filters).length > 0) && <FilterChips list={list} suggests={isWhole} />}
      </Box>
      <UnappliedNotice unapplied={query.unapplied} onRemove={() => change({ unapplied: [] })} />
    </>
  );
}

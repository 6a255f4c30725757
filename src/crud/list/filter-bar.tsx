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
import { useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { scopeFor } from '@/schema/access';
import { readableFields } from '@/schema/fields';
import { CopyLinkButton } from './copy-link-button';
import { FieldFilter } from './field-filter';
import { countFilters, NO_FILTERS } from './list-query';
import { PeriodFilter } from './period-filter';
import { useDraft } from './use-draft';
import type { ResourceListState } from './use-resource-list';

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
  '& > .MuiAutocomplete-root:has(.MuiChip-root)': { flexBasis: 230 },
  '& > .MuiAutocomplete-root:has([data-archived])': { flexBasis: 300, maxWidth: { sm: 300 } },
};

function SearchField({ list }: { list: ResourceListState }): ReactElement {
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

/** Search, period and filters. `children` end the bar. On a phone all but the search fold away. */
export function FilterBar({
  list,
  children,
}: {
  list: ResourceListState;
  children?: ReactNode;
}): ReactElement {
  const { resource, query, change } = list;
  const { t } = useTranslation();
  const viewer = useViewer();
  const isPhone = useIsPhone();
  const [isUnfolded, setUnfolded] = useState(false);
  const scope = scopeFor(resource, viewer.role, 'read');
  // If the viewer's scope fixes a field's value, a filter on that field would have only one choice.
  const settled = scope?.kind === 'where' || scope?.kind === 'mine' ? scope.field : undefined;
  const readable = readableFields(resource, viewer.role).map(([name]) => name);
  const declared = resource.list.filters?.filter((name) => readable.includes(name) && name !== settled) ?? [];
  const offersArchive = useMay(resource, 'delete') && hasArchive(resource);
  const active = countFilters(query);

  return (
    <Box role="search" sx={BAR_STYLE}>
      <SearchField list={list} />
      {isPhone && (
        <Badge color="primary" badgeContent={active + Number(query.archived)}>
          <ActionButton action="filter" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
            {t('crud.list.filters')}
          </ActionButton>
        </Badge>
      )}
      {(!isPhone || isUnfolded) && (
        <>
          {resource.list.period && <PeriodFilter range={query} onChange={change} />}
          {[...new Set([...declared, ...Object.keys(query.filters)])].map((name) => (
            <FieldFilter key={name} list={list} name={name} />
          ))}
          {(active > 0 || query.q) && <ActionButton action="clean" onClick={() => change(NO_FILTERS)} />}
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
        </>
      )}
    </Box>
  );
}

import Close from '@mui/icons-material/Close';
import Search from '@mui/icons-material/Search';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Dialog from '@mui/material/Dialog';
import IconButton from '@mui/material/IconButton';
import InputBase from '@mui/material/InputBase';
import Typography from '@mui/material/Typography';
import { useEffect, useEffectEvent, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useIsPhone } from '@/crud/use-is-phone';
import { LIMITS } from '@/domain/limits';
import { useResults, type PageResult, type Result, type ResultGroup } from './use-results';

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

function optionId(listId: string, { to }: Result): string {
  return listId + to;
}

function ResultList({ id, groups, marked, onMark, onPick }: ResultListProps): ReactNode {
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

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
// Held to the top, so that the box stays put as the list grows and shrinks.
const FLOATING = { alignSelf: 'flex-start', mt: '10vh', maxHeight: 'min(560px, 80vh)' };
const BOX = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  py: 1,
  pl: 2.5,
  pr: 1,
  borderBottom: 1,
  borderColor: 'divider',
};

export function SearchDialog({ pages, onClose }: { pages: PageResult[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const isPhone = useIsPhone();
  const listId = useId();
  const [typed, setTyped] = useState('');
  const [markedPath, setMarkedPath] = useState<string>();
  // An Enter that comes before the server's answer waits for it.
  const [isEntered, setEntered] = useState(false);
  const { groups, isSearching, error } = useResults(pages, typed.trim());
  const results = groups.flatMap((group) => group.results);
  const marked = results.find(({ to }) => to === markedPath) ?? results[0];
  const markedId = marked && optionId(listId, marked);

  function pick({ to }: Result): void {
    onClose();
    void navigate(to);
  }

  const pickMarked = useEffectEvent(() => marked && pick(marked));
  useEffect(() => {
    if (isEntered) pickMarked();
    else if (markedId) document.getElementById(markedId)?.scrollIntoView({ block: 'nearest' });
  }, [isEntered, markedId]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (!step) setEntered(true);
    else if (marked) setMarkedPath(results.at((results.indexOf(marked) + step) % results.length)?.to);
  }

  const note = isSearching ? t('search.searching') : !marked && !error && t('search.nothing', { typed });
  return (
    <Dialog
      open
      fullWidth
      fullScreen={isPhone}
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': t('search.title'), sx: isPhone ? {} : FLOATING } }}
    >
      <Box sx={BOX}>
        <Search color="action" />
        <InputBase
          autoFocus
          fullWidth
          autoComplete="off"
          placeholder={t('search.hint')}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setMarkedPath(undefined);
            setEntered(false);
          }}
          onKeyDown={onKeyDown}
          inputProps={{
            role: 'combobox',
            'aria-label': t('search.title'),
            'aria-autocomplete': 'list',
            'aria-expanded': marked !== undefined,
            'aria-controls': marked && listId,
            'aria-activedescendant': markedId,
            enterKeyHint: 'go',
            maxLength: LIMITS.nameLength,
            spellCheck: false,
          }}
        />
        <IconButton aria-label={t('common.close')} onClick={onClose}>
          <Close />
        </IconButton>
      </Box>
      {marked && (
        <ResultList
          id={listId}
          groups={groups}
          marked={marked}
          onMark={({ to }) => setMarkedPath(to)}
          onPick={pick}
        />
      )}
      <Typography
        role="status"
        variant="body2"
        color="text.secondary"
        sx={note ? { px: 2.5, py: 2, overflowWrap: 'anywhere' } : {}}
      >
        {note}
      </Typography>
      {error && (
        <Alert severity="error" sx={{ m: 1, flex: 'none' }}>
          {error.message}
        </Alert>
      )}
    </Dialog>
  );
}

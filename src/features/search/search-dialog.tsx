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
import type { PageResult, Result } from './result';
import { optionId, ResultList } from './result-list';
import { useResults } from './use-results';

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

import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { resolveDay } from '@/domain/calendar';
import type { Unapplied } from './list-query';
import { useToday } from './periods';
import { useParameters } from './use-parameters';

const MOST_NAMED = 8;
const LONGEST = 80;

/** Names the filters of a link or a view that the page has not applied, so that nobody trusts its rows for them. */
export function UnappliedNotice({
  unapplied,
  onRemove,
}: {
  unapplied: Unapplied[];
  onRemove: () => void;
}): ReactElement | null {
  const { t } = useTranslation();
  if (unapplied.length === 0) return null;
  const remove = (
    <Button color="inherit" size="small" onClick={onRemove}>
      {t('lists.unapplied.remove')}
    </Button>
  );
  return (
    <Alert severity="warning" action={remove} sx={{ mb: 2, overflowWrap: 'anywhere' }}>
      {t('lists.unapplied.title')}
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {unapplied.slice(0, MOST_NAMED).map(({ name, value, reason }, at) => (
          <li key={at}>
            <code>{`${name}=${value}`.slice(0, LONGEST)}</code> — {t(`lists.unapplied.${reason}`)}
          </li>
        ))}
        {unapplied.length > MOST_NAMED && <li>+{unapplied.length - MOST_NAMED}</li>}
      </Box>
    </Alert>
  );
}

/** The same for a page that reads its URL by itself. `read` is what it has made of it, by parameter. */
export function UnreadParameters({ read }: { read: object }): ReactElement {
  const today = useToday();
  const [parameters, setParameters] = useParameters();
  const taken = new Map(Object.entries(read));
  const isRead = ([name = '', value = '']: string[]): boolean =>
    value === '' ||
    ['page', 'business'].includes(name) ||
    String(taken.get(name)) === resolveDay(value, today);
  const unapplied = [...parameters]
    .filter((pair) => !isRead(pair))
    .map(([name, value]): Unapplied => ({ name, value, reason: taken.has(name) ? 'invalid' : 'unknown' }));
  return (
    <UnappliedNotice
      unapplied={unapplied}
      onRemove={() => setParameters(new URLSearchParams([...parameters].filter(isRead)))}
    />
  );
}

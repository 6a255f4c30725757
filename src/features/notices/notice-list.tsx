import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ButtonBase from '@mui/material/ButtonBase';
import Popover from '@mui/material/Popover';
import Typography from '@mui/material/Typography';
import { useInvalidate } from '@refinedev/core';
import { useEffect, useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Spinner } from '@/components/spinner';
import { NOTICES, type NoticeValue } from '@/domain/notices';
import { useApiMutation, useApiQuery, type DataOf } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';

type Notice = DataOf<'GET ./notice'>[number];

const PAGE_SIZE = 20;
const HEAD = {
  position: 'sticky',
  top: 0,
  zIndex: 1,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  minHeight: 52,
  pl: 2,
  pr: 1,
  bgcolor: 'inherit',
};
const LINE = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) 8px',
  columnGap: 1.5,
  px: 2,
  py: 1.25,
  borderTop: 1,
  borderColor: 'divider',
  overflowWrap: 'anywhere',
  '&:hover, &:focus-visible': { bgcolor: 'action.hover' },
};
const DOT = { width: 8, height: 8, borderRadius: '50%', bgcolor: 'primary.main' };

/** A notice's sentence, with its figures and dates as the reader writes them. */
function useSentence(): (notice: Notice) => string {
  const translate = useTranslate();
  const format = useFormat();

  function write(value: NoticeValue): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') return format.number(value);
    if ('money' in value) return format.quantity(value.money, 'money');
    if ('date' in value) return format.date(value.date);
    if ('instant' in value) return format.dateTime(value.instant);
    if ('word' in value) return translate([value.word]);
    return format.month(value.month);
  }

  return ({ kind, rowId, total, values }) => {
    const written = Object.entries({ total, ...values }).map(
      ([name, value]) => [name, write(value)] as const,
    );
    // A newer server may send a kind for which this page has no words.
    const keys = [`notices.kinds.${kind}.${rowId ? 'single' : 'several'}`, 'menu.notices'];
    return translate(keys, Object.fromEntries(written));
  };
}

export function NoticeList({ anchor, onClose }: { anchor: HTMLElement; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const titleId = useId();
  const format = useFormat();
  const sentenceOf = useSentence();
  const invalidate = useInvalidate();
  const [pageSize, setPageSize] = useState(PAGE_SIZE);
  const { answer, error, retry } = useApiQuery(
    'GET ./notice',
    { query: { pageSize } },
    { live: [NOTICES], cachedWith: NOTICES, refetchOnMount: 'always' },
  );
  const read = useApiMutation('POST ./notice/read', { invalidates: NOTICES, toastErrors: true });
  const notices = answer?.data ?? [];
  // No message says that a notice's row has gone, so the bell's count is read again with the list.
  useEffect(() => void invalidate({ resource: NOTICES, invalidates: ['list'] }), [invalidate]);

  function follow({ id, read: isRead }: Notice): void {
    if (!isRead) read.send({ body: { id } });
    onClose();
  }

  return (
    <Popover
      open
      anchorEl={anchor}
      onClose={onClose}
      marginThreshold={8}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      transformOrigin={{ vertical: -8, horizontal: 'right' }}
      slotProps={{
        paper: {
          role: 'dialog',
          'aria-labelledby': titleId,
          sx: { width: 400, maxWidth: 'calc(100% - 16px)', maxHeight: 'min(560px, calc(100% - 80px))' },
        },
      }}
    >
      <Box sx={HEAD}>
        <Typography id={titleId} variant="h3" component="h2">
          {t('menu.notices')}
        </Typography>
        {answer && answer.unread > 0 && (
          <Button size="small" onClick={() => read.send({ body: { until: notices[0]?.createdAt } }, onClose)}>
            {t('notices.readAll')}
          </Button>
        )}
      </Box>
      {error && (
        <Alert
          severity="error"
          action={
            <Button color="inherit" onClick={retry}>
              {t('common.retry')}
            </Button>
          }
        >
          {error.message}
        </Alert>
      )}
      {!answer && !error && <Spinner />}
      {answer?.total === 0 && (
        <Typography variant="body2" color="text.secondary" sx={{ px: 2, pb: 2.5 }}>
          {t('notices.none')}
        </Typography>
      )}
      <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
        {notices.map((notice) => (
          <li key={notice.id}>
            <ButtonBase component={Link} to={notice.link} onClick={() => follow(notice)} sx={LINE}>
              <div>
                <Typography variant="body2" sx={{ fontWeight: notice.read ? 400 : 600 }}>
                  {sentenceOf(notice)}
                </Typography>
                <Typography variant="caption" color="text.secondary">
                  {format.dateTime(notice.createdAt)}
                </Typography>
              </div>
              {!notice.read && <Box role="img" aria-label={t('notices.unread')} sx={DOT} />}
            </ButtonBase>
          </li>
        ))}
      </Box>
      {answer && answer.total > notices.length && (
        <Button fullWidth onClick={() => setPageSize(pageSize + PAGE_SIZE)}>
          {t('notices.older')}
        </Button>
      )}
    </Popover>
  );
}

import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Comment } from '@/resources/comments';
import { ZoomablePhoto } from './zoomable-photo';

const LIST = { display: 'grid', gap: 1.25, maxWidth: 720, listStyle: 'none', m: 0, p: 0 };
const LINE = { display: 'flex', alignItems: 'flex-start', gap: 1.5, pl: 1.5, borderLeft: 3 };
const COLOURS = { question: 'warning.main', answer: 'success.main', note: 'divider' };

interface CommentListProps {
  /** Oldest first. */
  comments: readonly Comment[];
  formatTime: (instant: string) => string;
  /** Shows only the last few, until the rest are asked for. */
  most?: number;
  actionFor?: (comment: Comment) => ReactNode;
}

export function CommentList({
  comments,
  formatTime,
  most = Infinity,
  actionFor,
}: CommentListProps): ReactElement {
  const { t } = useTranslation();
  const [isWhole, setWhole] = useState(false);
  const hidden = isWhole ? 0 : Math.max(0, comments.length - most);
  return (
    <Box component="ul" sx={LIST}>
      {hidden > 0 && (
        <li>
          <Button size="small" onClick={() => setWhole(true)} sx={{ my: -0.5, ml: -0.5 }}>
            {t('questions.earlier', { total: hidden })}
          </Button>
        </li>
      )}
      {comments.slice(hidden).map((comment) => {
        const { id, kind, text, photo, labels, createdBy, createdAt, version } = comment;
        const name = labels[createdBy ?? ''] ?? '';
        const facts = [name, formatTime(createdAt), version > 1 && t('questions.edited')];
        return (
          <Box component="li" key={id} sx={{ ...LINE, borderColor: COLOURS[kind] }}>
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography variant="caption" component="p" color="text.secondary">
                <b>{t(`resources.comments.options.kind.${kind}`)}</b> · {facts.filter(Boolean).join(' · ')}
              </Typography>
              <Typography variant="body2" sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
                {text}
              </Typography>
            </Box>
            {photo && <ZoomablePhoto src={photo} name={t('questions.photoBy', { name })} width={72} />}
            {actionFor?.(comment)}
          </Box>
        );
      })}
    </Box>
  );
}

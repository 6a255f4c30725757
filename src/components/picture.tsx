import Business from '@mui/icons-material/Business';
import Avatar from '@mui/material/Avatar';
import type { ReactNode } from 'react';
import { initialsOf } from '@/domain/initials';

/** Each has AA contrast under white letters. */
const COLORS = ['#2456b3', '#0f766e', '#7a3fc0', '#b4461b', '#ad2f68', '#3f6f1f', '#0e6a94', '#55607a'];

export interface PictureProps {
  name: string;
  src?: string | null;
  size?: number;
  /** People are round, and businesses are not. */
  variant?: 'circular' | 'rounded';
}

function colorOf(name: string): string | undefined {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return COLORS[hash % COLORS.length];
}

/** A picture, or one generated from the name's initials. It is decoration: put the name beside it. */
export function Picture({ name, src, size = 32, variant = 'circular' }: PictureProps): ReactNode {
  return (
    <Avatar
      aria-hidden
      alt=""
      src={src ?? undefined}
      variant={variant}
      sx={{
        width: size,
        height: size,
        fontSize: size * 0.4,
        fontWeight: 600,
        color: 'common.white',
        bgcolor: colorOf(name),
        '& img': { bgcolor: 'common.white' },
      }}
    >
      {initialsOf(name) || (variant === 'rounded' ? <Business sx={{ fontSize: size * 0.5 }} /> : undefined)}
    </Avatar>
  );
}

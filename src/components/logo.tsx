import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

export const PRODUCT_NAME = 'Tanqueo';

/** A drop of fuel that holds a gauge's needle. `public/favicon.svg` is the same drawing. */
export function LogoMark({ size = 36 }: { size?: number }): ReactNode {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 48 48"
      aria-hidden
      style={{ flex: 'none', display: 'block' }}
    >
      <rect width="48" height="48" rx="12" fill="#ffc933" />
      <path d="M24 7c6.5 7.2 13 13.6 13 21a13 13 0 0 1-26 0c0-7.4 6.5-13.8 13-21Z" fill="#12161f" />
      <path d="m24 30 6-7.5" stroke="#ffc933" strokeWidth="2.8" strokeLinecap="round" />
      <circle cx="24" cy="30" r="3.4" fill="#ffc933" />
    </svg>
  );
}

export function Logo({ size = 36 }: { size?: number }): ReactNode {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25 }}>
      <LogoMark size={size} />
      <Box component="span" sx={{ fontSize: size * 0.58, fontWeight: 700, letterSpacing: '-0.03em' }}>
        {PRODUCT_NAME}
      </Box>
    </Box>
  );
}

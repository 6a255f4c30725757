import { styled } from '@mui/material/styles';

/** Keeps a page as narrow as a phone's, also on a large screen. */
export const NarrowPage = styled('div')({ maxWidth: 520, marginInline: 'auto' });

import { styled } from '@mui/material/styles';

/** The column of a phone, also on a desk. */
export const NarrowPage = styled('div')({ maxWidth: 520, marginInline: 'auto' });

import { styled } from '@mui/material/styles';

/** A number plate, dark on light in either theme as on the road. It takes its size from the text around it. */
export const Plate = styled('span')(({ theme }) => ({
  display: 'inline-block',
  marginBlock: 1,
  padding: '0 0.5em',
  border: `1.5px solid ${theme.palette.grey[800]}`,
  borderRadius: '0.3em',
  backgroundColor: theme.palette.grey[50],
  color: theme.palette.grey[900],
  fontSize: '0.92em',
  fontWeight: 700,
  fontVariantNumeric: 'normal',
  letterSpacing: '0.06em',
  lineHeight: 1.55,
  textTransform: 'uppercase',
  whiteSpace: 'nowrap',
}));

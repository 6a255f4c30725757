import { styled } from '@mui/material/styles';
import type { ComponentProps, ReactElement } from 'react';

/** Dark on light in either theme, as on the road. */
const NumberPlate = styled('span')(({ theme }) => ({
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

const NameTag = styled('span')(({ theme }) => ({
  display: 'inline-block',
  maxWidth: '100%',
  marginBlock: 1,
  padding: '0.2em 0.5em',
  borderRadius: '0.3em',
  backgroundColor: theme.palette.action.selected,
  color: theme.palette.text.primary,
  fontSize: '0.92em',
  fontWeight: 650,
  lineHeight: 1.3,
  overflowWrap: 'break-word',
  whiteSpace: 'normal',
}));

/** A word, or more characters than a plate can have. */
const NAME = /\p{Ll}{4}|\p{Script=Han}{3}|.{17}/u;

type PlateProps = Pick<ComponentProps<typeof NumberPlate>, 'sx'> & { children: string | undefined };

/**
 * What a vehicle is called, at the size of the text around it. One with no plate goes by its number. A code such
 * as EXC-01 is drawn as a plate, but a name such as "Yard generator" keeps its case and may wrap.
 */
export function Plate({ children = '', sx }: PlateProps): ReactElement {
  const Shape = NAME.test(children) ? NameTag : NumberPlate;
  return <Shape sx={sx}>{children}</Shape>;
}

import { codeOf, type TextCodes } from '@/domain/coded-text';
import { matchKey } from '@/domain/match-key';

/** Stored rows and people's files hold these words, so one stays here even if its translation changes. */
export const TIRE_POSITIONS: TextCodes = {
  frontLeft: ['Delantera izquierda', 'Front left', 'Anteriore sinistro', '左前'],
  frontRight: ['Delantera derecha', 'Front right', 'Anteriore destro', '右前'],
  rearLeft: ['Trasera izquierda', 'Rear left', 'Posteriore sinistro', '左后'],
  rearRight: ['Trasera derecha', 'Rear right', 'Posteriore destro', '右后'],
  rearLeftInner: ['Trasera izquierda interior', 'Rear left inner', 'Posteriore sinistro interno', '左后内侧'],
  rearRightInner: ['Trasera derecha interior', 'Rear right inner', 'Posteriore destro interno', '右后内侧'],
};

/** The same for every way of naming one wheel. */
export function positionKey(position: string): string {
  return matchKey(codeOf(TIRE_POSITIONS, position) ?? position);
}

import { FUEL_FAMILIES, type FuelType } from '@/domain/fuel/fuel-types';
import { plainText } from '@/domain/import/words';

/*
 * Most of what an invoice can sell is not fuel, and a station's shop has "Chicle extra" and "Aceite diésel 15W40". So
 * unlike a fuel log's product, a line is fuel only where its code or its words leave no doubt.
 */

const SHOP_GOODS =
  /\b(aceites?|lubri\w+|aditivos?|additiv[oi]|filtr[oi]s?|limpia\w*|lavad[oa]|lavaggio|olio|bombas?|tapas?|canecas?|bidon|tanica|domestico|cilindros?|bombol[ae]|flete|transporte|trasporto|commission[ei]|comision|\d+w ?\d+)\b/;

const NAMES_A_FUEL =
  /\b(gasolina|diesel|ecopais|eco pais|combustible|benzina|gasolio|carburant[ei]|senza piombo|s ?s ?p ?b?|gpl|glp|metano|ad ?blue|hvo\w*|\w+diesel)\b/;

/** A grade is a fuel only by itself: "Súper 92", but not "Súper pan". */
const GRADE_ALONE =
  /^(extra|super|eco ?plus)( (con|etanol|premium|de|octanos|oct|gal|galon|galones|gl|gls|g|\d+))*$/;

const TYPES: readonly [RegExp, FuelType][] = [
  [/ad ?blue/, 'adblue'],
  [/diesel|gasolio|hvo/, 'diesel'],
  [/gpl|glp/, 'lpg'],
  [/metano/, 'cng'],
  [/eco ?pais|etanol/, 'ecopais'],
  [/senza piombo|\bs ?s ?p ?b?\b/, 'regular'],
  [/super|premium|\b(98|100)\b/, 'premium'],
  [/extra|benzina|gasolina/, 'regular'],
];

/** Whether a line sells fuel, and which. `coded` is what its code stands for, if the code is one of a fuel. */
export function fuelOfLine(description: string, coded?: FuelType): { type?: FuelType } | undefined {
  const words = plainText(description.slice(0, 300))
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
  const named = TYPES.find(([pattern]) => pattern.test(words))?.[1];
  if (SHOP_GOODS.test(words)) return undefined;
  if (!NAMES_A_FUEL.test(words) && !GRADE_ALONE.test(words)) return coded && { type: coded };
  // A station's own code may be another fuel's official one. A bare "Extra" is also what ethanol blends are called.
  const isVaguer = named === 'regular' && !/extra/.test(words) && coded && FUEL_FAMILIES[coded] === 'petrol';
  return { type: !named || isVaguer || (named === 'regular' && coded === 'ecopais') ? coded : named };
}

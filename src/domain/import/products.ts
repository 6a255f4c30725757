import type { FuelType } from '@/domain/fuel/fuel-types';
import { plainText } from './words';

/** Tested first, since these name a fuel or a grade too: `Diesel Exhaust Fluid`. */
const ADBLUE =
  /ad ?blu|^blue ?\+|exhaust|\bdefd?\b|\b(blue|euro) ?def|\bure(i?a|e)\b|\barla|\baus ?32|\bair ?1\b|\bscr\b|harnstoff|nox ?(clean|y)\b|尿素/;

/** `Premium wash` and `Diesel additive` are no fuel. `Óleo diesel` and `gas oil` are. */
const SURELY_NOT_FUEL = new RegExp(
  [
    /\btolls?\b|peaje|autopista|autovia|autostrad|pedaggi|pedagio|peage|\bmaut|vignet|telepass|tunn?el|ferry|过路|通行|高速费/,
    /wash|lavad|lavag|lava ?rapido|wasche|洗车|parking|parque(o|adero)|aparcam|estacionam|parchegg|\bparken|停车/,
    /lubri|\blubes?\b|aceite|\bolio\b|huile|motorol|(motor|engine) oil|oil change|\d+ ?w ?-?\d0|机油|润滑/,
    /additive|aditivos?\b|additiv[oi]?\b|additif|coolant|antifreeze|refrigerante|anticongel|filt(er|ro|re)|添加剂/,
    /cleaner|reiniger|frostschutz|kuhlmittel|limpia|lave.?glace|lavavetri|antigel|grease|玻璃水|防冻液/,
    /\bfees?\b|comision|commission|cuota|tarifa de|canone|\bfrais\b|gebuhr|手续费|cash adv|\bsca?les?\b|non ?-?fuel|merchandise/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** These count only where no fuel is named, as it is in `Self service diesel`. */
const OTHERWISE_NOT_FUEL =
  /\boil\b|\boleo\b|service\b|servicio|servico|repair|repara|riparaz|mainten|manteni|manuten|entretien|wartung|insurance|seguro|assicuraz|assurance|versicherung|\bt[iy]res?\b|llanta|neumatic|pneu|gomme|reifen|\bshop|tienda|boutique|food|snack|drink|coffee|\bcafe|comida|bebida|accessor|accesorio|\bparts\b|repuesto|\bfines?\b|multa|\btax\b|保养|维修|保险|轮胎|便利店|罚款/;

/** In the order in which they are tried. */
const FUELS: readonly [RegExp, FuelType][] = [
  [
    /diesel|gas ?oil|gas ?oleo|gasolio|gazole|acpm|\b(derv|dsl|ulsd|hsd|hvo\d*|gnr|ago|go ?[ab]|b ?(5|7|10|20|100)|db ?5|s ?-?(10|50|500))\b|^go$|petroleo|柴油|軽油|^-?[123]?0 ?[#号]/,
    'diesel',
  ],
  [/lpg|glp|gpl|propan|auto ?gas|licuado|flussiggas|液化石油气|液化气/, 'lpg'],
  [/\b(cng|gnc|gnv|lng|gnl|ngv)\b|metano|methan|natural gas|ga[sz] natur|erdgas|天然气/, 'cng'],
  [
    /(?<!\w)(electric|eletric|elettric|electriq|elektr|strom)|\b(b?ev|kwh|[ad]c charg\w*)\b|充电|纯电|电动|^(电|el)$/,
    'electric',
  ],
  [/e ?-?85|^(etanol|ethanol|alcool)( (comum|hidratado|aditivado))?$/, 'e85'],
  [/eco ?pais/, 'ecopais'],
  [/premium|super(?!market|mercado)|unleaded ?3|(?<!\d)9[78](?!\d)|v.?power|podium|supreme/, 'premium'],
  [
    /unlead|\b(unl|ulp|pms|mogas|sp ?95|e ?(5|10))\b|regular|gasol|petrol\b|ben[zc]in|essence|^ess?$|nafta|extra\b|magna|corriente|sin plomo|senza piombo|s(em|ans) (chumbo|plomb)|bleifrei|mid ?-?grade|汽油|ガソリン|^\D{0,12}(8[4579]|9[0-5])\D{0,12}$/,
    'regular',
  ],
];

/** Words that say that a row is a fill, and not of what. */
const ANY_FUEL =
  /^(fuel|gas|refuel\w*|fill ?-?up|combustibles?|combustivel|carburant[ei]?|kraftstoff|tanken|abastecimi?ento|repostaje|rifornimento|加油|燃油|油费)$/;

function spaced(text: string): string {
  return plainText(text.slice(0, 120)).replaceAll('_', ' ').trim();
}

function fuelIn(text: string): FuelType | undefined {
  return ADBLUE.test(text) ? 'adblue' : FUELS.find(([pattern]) => pattern.test(text))?.[1];
}

/** Every row of a file asks, of the same few names. */
const verdicts = new Map<string, boolean>();

/** Whether a product's name is that of a toll, a wash, oil or anything else that is known to be no fuel. */
export function isNotFuel(name: string): boolean {
  const known = verdicts.get(name);
  if (known !== undefined) return known;
  const text = spaced(name);
  const isOther = SURELY_NOT_FUEL.test(text) || (OTHERWISE_NOT_FUEL.test(text) && !fuelIn(text));
  const verdict = isOther && !ADBLUE.test(text);
  if (verdicts.size > 500) verdicts.clear();
  if (name.length < 200) verdicts.set(name, verdict);
  return verdict;
}

export function isAnyFuel(name: string): boolean {
  return ANY_FUEL.test(spaced(name));
}

/** The fuel that a product's name stands for: `B2 Diesel Blend`, `Gasóleo A`, `92号汽油`. Takes its key, and its text. */
export function guessFuelType(key: string, name = key): FuelType | undefined {
  return isNotFuel(name) ? undefined : fuelIn(spaced(name));
}

/** The fuels of a vehicle, from a list's `Gasolina/GLP`, `Hybrid` or `Plug-in hybrid`. */
export function guessVehicleFuels(name: string): FuelType[] {
  const text = spaced(name);
  const named = text
    .split(/[/+&,-]|\b(?:y|and|e|et|und)\b(?! ?\d)/)
    .flatMap((part) => (part.includes('flex') ? 'regular' : fuelIn(part.trim())) ?? []);
  const [first = 'regular'] = named.filter((fuel) => fuel !== 'electric');
  if (/plug|phev|enchufable|rechargeable|插电|插混/.test(text)) return [first, 'electric'];
  if (/h[iy]brid|ibrid|\bhev\b|混动|混合/.test(text)) return [first];
  return [...new Set(named)];
}

import { textOf } from './cell';
import { Columns, MOSTLY, weighDate, weighMeter, weighVehicle } from './fuel-evidence';
import { fitOf, isDoubtful, type Mapping, type Sample } from './match-columns';
import { guessFuelType, isAnyFuel } from './products';
import { weighAmount, weighDiscount, weighProducts, weighReceipt, weighTax } from './receipt-evidence';

/** A column of categories leaves rows out, so one of free text that mentions a toll must not pass for it. */
function holdsProducts(columns: Columns, index: number, leastFit: number): boolean {
  const texts = columns.cells(index).map(textOf);
  const namesFuel = texts.some((text) => isAnyFuel(text) || (/\p{L}/u.test(text) && guessFuelType(text)));
  const fit = fitOf(columns.target('category'), index, columns.sample.rows) ?? 0;
  return namesFuel && fit >= leastFit && texts.filter(Boolean).length > texts.length * 0.9;
}

/** A `Description` is the notes, unless it names the products. So may a column under a header that we do not know. */
function weighCategory(columns: Columns): void {
  const { mapping } = columns;
  const index = mapping.get('category');
  if (index !== undefined && !holdsProducts(columns, index, 0.5)) mapping.delete('category');
  if (mapping.has('category') || mapping.has('fuelType') || columns.sample.layout.id !== 'other') return;
  const described = [mapping.get('notes') ?? []]
    .flat()
    .filter((at) => columns.rank('category', at) < Infinity);
  const nameless = columns.unread().filter((at) => columns.isNameless(at));
  columns.assign(
    'category',
    described.find((at) => holdsProducts(columns, at, 0.6)) ??
      nameless.find((at) => holdsProducts(columns, at, MOSTLY)),
  );
}

/** Under `Type` or `Tank`, only words can say that a fill was full. Numbers there are codes. */
function weighFullTank(columns: Columns): void {
  const index = columns.mapping.get('fullTank');
  const isVague = isDoubtful(columns.rank('fullTank', index)) && !columns.header(index)?.terms.has('fill');
  const isCoded = columns.cells(index).every((cell) => textOf(cell).length < 2);
  if (isVague && isCoded && !columns.header(index)?.terms.has('full')) columns.mapping.delete('fullTank');
}

/** Corrects what the headers of a fuel log suggest, by the values of its first rows. */
export function weighFuelColumns(mapping: Mapping, sample: Sample): void {
  const columns = new Columns(mapping, sample);
  weighDate(columns);
  weighCategory(columns);
  if (sample.layout.id === 'other') {
    weighVehicle(columns);
    weighFullTank(columns);
    weighAmount(columns);
    weighProducts(columns);
    weighReceipt(columns);
    weighDiscount(columns);
    weighMeter(columns);
  }
  if (sample.layout.id === 'own') mapping.delete('subtotal');
  else weighTax(columns);
}

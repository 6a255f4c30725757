import { textOf } from './cell';
import { Columns, weighDate, weighMeter, weighVehicle } from './fuel-evidence';
import { fitOf, isDoubtful, type Mapping, type Sample } from './match-columns';
import { guessFuelType, isAnyFuel } from './products';
import { weighProducts, weighReceipt, weighTax } from './receipt-evidence';

/** A column of categories leaves rows out, so one of free text that mentions a toll must not pass for it. */
function weighCategory(columns: Columns): void {
  const index = columns.mapping.get('category');
  if (index === undefined) return;
  const texts = columns.cells(index).map(textOf);
  const namesFuel = texts.some((text) => isAnyFuel(text) || guessFuelType(text));
  const fit = fitOf(columns.target('category'), index, columns.sample.rows) ?? 0;
  const isFilled = texts.filter(Boolean).length > texts.length * 0.9;
  if (!namesFuel || !isFilled || fit < 0.5) columns.mapping.delete('category');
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
    weighProducts(columns);
    weighReceipt(columns);
    weighMeter(columns);
  }
  if (sample.layout.id === 'own') mapping.delete('subtotal');
  else weighTax(columns);
}

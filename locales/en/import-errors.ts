export const importErrors = {
  notATable: 'The file does not hold a table. Send a CSV or TSV, or a workbook (.xlsx, .xlsm, .xls or .ods).',
  oldWorkbook: 'The workbook has a password. Save it without one, or as CSV.',
  damagedWorkbook: 'The workbook is damaged or incomplete. Save it again from your spreadsheet.',
  workbookTooLarge: 'The workbook holds more than we can read. Save only the table, as .xlsx or CSV.',
  cellTooLong: 'Cell {{cell}} has more than {{max, number}} characters. Shorten it.',
  tooManyRows: 'The file has more than {{max, number}} rows. Split it into several.',
  noRows: 'The file has no rows under its headers.',
  missingColumn: 'No column holds {{field}}. Choose the one that does.',
  missingVehicle:
    'The file does not say which vehicle each row is for. Choose a vehicle, or the column that names it.',
  unknownColumn: '“{{column}}” is neither a column of the file nor a field, or was chosen twice.',
  priceOrTotal: '“{{column}}” may be the unit price or the total. Choose which it is.',
  ambiguousDateOrder:
    'In “{{column}}”, {{sample}} may start with the day or with the month. Choose the date order.',
  ambiguousDecimal:
    'In “{{column}}”, the mark in {{sample}} may set off decimals or thousands. Choose the decimal mark.',
  unknownDistanceUnit:
    'The file does not say whether “{{column}}” is in kilometres or miles. Choose the distance unit.',
  unknownVolumeUnit:
    'The file does not say whether “{{column}}” is in gallons or litres. Choose the volume unit.',
  otherCurrency:
    'The file is in {{named}}, and the business uses {{currency}}. Confirm that its amounts are taken as they are, unconverted.',
  rowsHaveErrors:
    'Nothing was imported. Rows with errors: {{rejected, number}}; the first is row {{row}}, in “{{column}}”. Correct them, or skip them.',
  extraCells:
    'The row has more cells than there are headers. Look for an extra delimiter, or a value that needs quotes.',
  invalidTime: '{{field}} is not a valid time.',
  unknownWord: '“{{value}}” is not an option for {{field}}.',
  unknownReference: 'We found no “{{value}}” for {{field}}.',
  ambiguousReference: '“{{value}}” matches more than one record for {{field}}.',
  receiptMismatch:
    'The amount times the unit price is nowhere near the total. Check the decimal marks and the columns.',
  unreadSheet:
    'The sheet “{{sheet}}” has a similar table, which is not imported. To import it, choose it among the sheets.',
  unknownSheet: 'The workbook has no sheet “{{sheet}}” with a table.',
  aboveTable: 'Above the table’s headers.',
  otherSection: 'In a section with other columns.',
  repeatedHeader: 'The headers again.',
  headingRow: 'Names the vehicle of the rows below.',
  totalsRow: 'A row of totals or averages.',
  unusedRow: 'Not filled in.',
  nothingBought: 'No amount and no total.',
  otherPurchase: 'Not a purchase of fuel.',
  filledDown: 'The cell is blank, and takes the value above it.',
  laterColumn: 'This column is not among the first headers, and is not read.',
  repeatedColumn: 'There is more than one column “{{column}}”. Only one is read.',
  unreadNote: 'A note or a heading, not a record.',
  cannotUndoImport: 'Only an import that added fuel logs or charges can be undone, and only once.',
  importInUse:
    'Nothing was undone. Logs of this import that other records refer to: {{logs, number}}. Change or delete those records first.',
  importCancelled: 'The import was cancelled. Nothing was saved.',
};

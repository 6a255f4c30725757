/** What an import says of the meaning of a file's columns and values. */
export const importMeanings = {
  rowCurrency:
    'The row is in {{named}}, and the rest of the file in {{currency}}. Convert its amounts, or skip it.',
  whichGallon: '“{{column}}” may be in UK or in US gallons. Choose which.',
  unitOfProduct: 'This product is not logged in {{unit}}. Give its amount in its own unit.',
  secondFuelUnknown:
    'The fill is for the second tank, and does not say of what. Name its fuel, or give the vehicle its second fuel.',
  /** A code of the first release's API, which no import gives any more. */
  unreadQuantity: 'The row has another fuel, which is not imported.',
  tanksAdded:
    'The two tanks are added up as one fill. If this one holds another fuel, first give the vehicle its second fuel.',
  noHourMeter:
    'The vehicle does not count hours, so this reading is left out. If it does, change its meter first.',
  freeFill: 'This fill cost nothing. Its fuel counts, and stays out of average prices.',
  noMoney: 'The file has no prices or totals, so every fill is imported with a total of 0.',
  guessedColumn: 'By its values, “{{column}}” is read as {{field}}. Check that it is.',
  unreadFigures:
    '“{{column}}” is not read, and looks like a column that changes the figures. If it is, choose what it holds.',
  amountOrTotal: '“{{column}}” is read as the amount of fuel. If it is money, choose it as the total.',
  taxIsRate: '“{{column}}” holds rates, so the tax is worked out from each total.',
  totalBeforeTax: '“{{column}}” is before tax, and there is no other total, so it is taken as the total.',
  readAsCents: '“{{column}}” is read as pence or cents, and divided by 100.',
  cubicMetres: 'Each cubic metre in “{{column}}” is stored as {{kg, number}} kg.',
  gasInKilograms: 'Amounts of natural gas are taken as kilograms, as they are written.',
  absurdEconomy:
    'Economy comes to about {{value, number}} {{unit}}, which is hard to believe. Check the units, the decimal mark and the odometer’s column.',
  absurdPrice:
    'The price comes to about {{value, number}} {{unit}}, which is hard to believe. Check the currency, the units and which column is the total.',
  absurdAmount:
    'A typical fill comes to {{value, number}} {{unit}}, which is hard to believe. Check the decimal mark and the amount’s column.',
  readingsOutOfOrder:
    'Many readings do not rise with the dates. Check the date order, the odometer’s column and the vehicle’s.',
  receiptsDisagree:
    'In most rows, the amount times the price is not the total. Check those three columns and their units.',
};

/** What a column may hold besides a record's own fields. */
export const importFields = {
  month: 'Month',
  year: 'Year',
  hourMeter: 'Hour meter',
  taxRate: 'Tax rate',
  category: 'Kind of purchase',
  tankNumber: 'Tank number',
  fuelType2: 'Second product: fuel type',
  fuelAmount2: 'Second product: amount',
  fuelCost2: 'Second product: unit price',
  totalExpense2: 'Second product: total',
  fullTank2: 'Second product: full tank',
  fuelType3: 'Third product: fuel type',
  fuelAmount3: 'Third product: amount',
  fuelCost3: 'Third product: unit price',
  totalExpense3: 'Third product: total',
  fullTank3: 'Third product: full tank',
};

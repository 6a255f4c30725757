/** What an import says of the meaning of a file's columns and values. */
export const importMeanings = {
  rowCurrency:
    'La riga è in {{named}} e il resto del file in {{currency}}. Converti i suoi importi, oppure saltala.',
  whichGallon: '«{{column}}» può essere in galloni britannici o statunitensi. Scegli quali.',
  unitOfProduct: 'Questo prodotto non si registra in {{unit}}. Indica la quantità nella sua unità.',
  secondFuelUnknown:
    'Il rifornimento è del secondo serbatoio e non dice di che cosa. Indica il carburante, o assegna al veicolo il secondo carburante.',
  /** A code of the first release's API, which no import gives any more. */
  unreadQuantity: 'La riga ha un altro carburante, che non viene importato.',
  tanksAdded:
    'I due serbatoi sono sommati in un solo rifornimento. Se questo contiene un altro carburante, assegna prima al veicolo il secondo carburante.',
  noHourMeter:
    'Il veicolo non conta le ore, quindi questa lettura è tralasciata. Se le conta, cambia prima il suo contatore.',
  freeFill: 'Questo rifornimento non è costato nulla. Il carburante conta, e resta fuori dai prezzi medi.',
  noMoney: 'Il file non ha prezzi né totali, quindi ogni rifornimento è importato con totale 0.',
  guessedColumn: 'Per i suoi valori, «{{column}}» è letta come {{field}}. Controlla che lo sia.',
  unreadFigures:
    '«{{column}}» non è letta, e sembra una colonna che cambia le cifre. Se è così, scegli che cosa contiene.',
  amountOrTotal: '«{{column}}» è letta come quantità di carburante. Se è denaro, sceglila come totale.',
  taxIsRate: '«{{column}}» contiene aliquote, quindi l’imposta è calcolata da ogni totale.',
  totalBeforeTax: '«{{column}}» è al netto dell’imposta e non c’è altro totale, quindi è presa come totale.',
  readAsCents: '«{{column}}» è letta in centesimi o pence, e divisa per 100.',
  cubicMetres: 'Ogni metro cubo in «{{column}}» è registrato come {{kg, number}} kg.',
  gasInKilograms: 'Le quantità di metano sono prese come chilogrammi, così come sono scritte.',
  absurdEconomy:
    'La resa risulta di circa {{value, number}} {{unit}}, poco credibile. Controlla le unità, il separatore decimale e la colonna del contachilometri.',
  absurdPrice:
    'Il prezzo risulta di circa {{value, number}} {{unit}}, poco credibile. Controlla la valuta, le unità e quale colonna è il totale.',
  absurdAmount:
    'Un rifornimento tipico risulta di {{value, number}} {{unit}}, poco credibile. Controlla il separatore decimale e la colonna della quantità.',
  readingsOutOfOrder:
    'Molte letture non crescono con le date. Controlla l’ordine della data, la colonna del contachilometri e quella del veicolo.',
  receiptsDisagree:
    'Nella maggior parte delle righe, quantità per prezzo non dà il totale. Controlla quelle tre colonne e le loro unità.',
};

/** What a column may hold besides a record's own fields. */
export const importFields = {
  month: 'Mese',
  year: 'Anno',
  hourMeter: 'Contaore',
  taxRate: 'Aliquota',
  category: 'Tipo di spesa',
  tankNumber: 'Numero del serbatoio',
  fuelType2: 'Secondo prodotto: carburante',
  fuelAmount2: 'Secondo prodotto: quantità',
  fuelCost2: 'Secondo prodotto: prezzo unitario',
  totalExpense2: 'Secondo prodotto: totale',
  fullTank2: 'Secondo prodotto: pieno',
  fuelType3: 'Terzo prodotto: carburante',
  fuelAmount3: 'Terzo prodotto: quantità',
  fuelCost3: 'Terzo prodotto: prezzo unitario',
  totalExpense3: 'Terzo prodotto: totale',
  fullTank3: 'Terzo prodotto: pieno',
};

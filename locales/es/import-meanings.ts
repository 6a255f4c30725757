/** What an import says of the meaning of a file's columns and values. */
export const importMeanings = {
  rowCurrency:
    'La fila está en {{named}} y el resto del archivo, en {{currency}}. Convierte sus importes u omítela.',
  whichGallon: '«{{column}}» puede estar en galones británicos o estadounidenses. Elige cuáles.',
  unitOfProduct: 'Este producto no se registra en {{unit}}. Escribe su cantidad en su propia unidad.',
  secondFuelUnknown:
    'La carga es del segundo tanque y no dice de qué. Indica el combustible, o dale al vehículo su segundo combustible.',
  /** A code of the first release's API, which no import gives any more. */
  unreadQuantity: 'La fila tiene otro combustible, que no se importa.',
  tanksAdded:
    'Los dos tanques se suman como una sola carga. Si este lleva otro combustible, dale antes al vehículo su segundo combustible.',
  noHourMeter:
    'El vehículo no cuenta horas, así que esta lectura se omite. Si las cuenta, cambia antes su medidor.',
  freeFill: 'Esta carga no costó nada. Su combustible cuenta, y queda fuera de los precios medios.',
  noMoney: 'El archivo no tiene precios ni totales, así que cada carga se importa con un total de 0.',
  guessedColumn: 'Por sus valores, «{{column}}» se lee como {{field}}. Comprueba que lo sea.',
  unreadFigures:
    '«{{column}}» no se lee, y parece una columna que cambia las cifras. Elige qué contiene, si es así.',
  amountOrTotal: '«{{column}}» se lee como cantidad de combustible. Si es dinero, elígela como total.',
  taxIsRate: '«{{column}}» contiene porcentajes, así que el impuesto se calcula a partir de cada total.',
  totalBeforeTax: '«{{column}}» no incluye impuestos y no hay otro total, así que se toma como total.',
  readAsCents: '«{{column}}» se lee en céntimos o peniques, y se divide entre 100.',
  cubicMetres: 'Los metros cúbicos de «{{column}}» se guardan como {{kg, number}} kg cada uno.',
  gasInKilograms: 'Las cantidades de gas natural se toman como kilogramos, tal como están escritas.',
  absurdEconomy:
    'El rendimiento sale en unos {{value, number}} {{unit}}, que no es creíble. Revisa las unidades, el separador decimal y la columna del odómetro.',
  absurdPrice:
    'El precio sale en unos {{value, number}} {{unit}}, que no es creíble. Revisa la moneda, las unidades y qué columna es el total.',
  absurdAmount:
    'Una carga típica sale en {{value, number}} {{unit}}, que no es creíble. Revisa el separador decimal y la columna de la cantidad.',
  readingsOutOfOrder:
    'Muchas lecturas no suben con las fechas. Revisa el orden de la fecha, la columna del odómetro y la del vehículo.',
  receiptsDisagree:
    'En la mayoría de las filas, la cantidad por el precio no da el total. Revisa esas tres columnas y sus unidades.',
};

/** What a column may hold besides a record's own fields. */
export const importFields = {
  month: 'Mes',
  year: 'Año',
  hourMeter: 'Horómetro',
  taxRate: 'Porcentaje de impuesto',
  category: 'Clase de gasto',
  tankNumber: 'Número de tanque',
  fuelType2: 'Segundo producto: combustible',
  fuelAmount2: 'Segundo producto: cantidad',
  fuelCost2: 'Segundo producto: precio unitario',
  totalExpense2: 'Segundo producto: total',
  fullTank2: 'Segundo producto: tanque lleno',
  fuelType3: 'Tercer producto: combustible',
  fuelAmount3: 'Tercer producto: cantidad',
  fuelCost3: 'Tercer producto: precio unitario',
  totalExpense3: 'Tercer producto: total',
  fullTank3: 'Tercer producto: tanque lleno',
};

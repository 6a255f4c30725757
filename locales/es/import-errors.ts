export const importErrors = {
  notATable: 'El archivo no contiene una tabla. Envía un CSV o TSV, o un libro (.xlsx, .xlsm, .xls u .ods).',
  oldWorkbook: 'El libro tiene contraseña. Guárdalo sin ella, o como CSV.',
  damagedWorkbook: 'El libro está dañado o incompleto. Guárdalo de nuevo desde tu hoja de cálculo.',
  workbookTooLarge: 'El libro contiene más de lo que podemos leer. Guarda solo la tabla, como .xlsx o CSV.',
  cellTooLong: 'La celda {{cell}} tiene más de {{max, number}} caracteres. Acórtala.',
  tooManyRows: 'El archivo tiene más de {{max, number}} filas. Divídelo en varios.',
  noRows: 'El archivo no tiene filas debajo de los encabezados.',
  missingColumn: 'Ninguna columna contiene «{{field}}». Elige cuál es.',
  missingVehicle:
    'El archivo no dice de qué vehículo es cada fila. Elige un vehículo, o la columna que lo indica.',
  unknownColumn: '«{{column}}» no es una columna del archivo ni un campo, o se eligió dos veces.',
  priceOrTotal: '«{{column}}» puede ser el precio unitario o el total. Elige cuál es.',
  ambiguousDateOrder:
    'En «{{column}}», {{sample}} puede empezar por el día o por el mes. Elige el orden de las fechas.',
  ambiguousDecimal:
    'En «{{column}}», el signo de {{sample}} puede separar decimales o miles. Elige el separador decimal.',
  unknownDistanceUnit:
    'El archivo no dice si «{{column}}» está en kilómetros o en millas. Elige la unidad de distancia.',
  unknownVolumeUnit:
    'El archivo no dice si «{{column}}» va en galones o en litros. Elige la unidad de volumen.',
  otherCurrency:
    'El archivo está en {{named}} y la empresa usa {{currency}}. Confirma que los importes se toman tal cual, sin convertir.',
  rowsHaveErrors:
    'No se importó nada. Filas con errores: {{rejected, number}}; la primera es la {{row}}, en «{{column}}». Corrígelas u omítelas.',
  extraCells: 'La fila tiene más celdas que encabezados. Busca un separador de más o un valor sin comillas.',
  invalidTime: '«{{field}}» no es una hora válida.',
  unknownWord: '«{{value}}» no es una opción de «{{field}}».',
  unknownReference: 'No encontramos «{{value}}» para «{{field}}».',
  ambiguousReference: '«{{value}}» coincide con varios elementos de «{{field}}».',
  receiptMismatch:
    'La cantidad por el precio unitario está muy lejos del total. Revisa los separadores decimales y las columnas.',
  unreadSheet:
    'La hoja «{{sheet}}» tiene una tabla parecida, que no se importa. Para importarla, elígela entre las hojas.',
  unknownSheet: 'El libro no tiene ninguna hoja «{{sheet}}» con una tabla.',
  aboveTable: 'Está encima de los encabezados de la tabla.',
  otherSection: 'Está en una sección con otras columnas.',
  repeatedHeader: 'Repite los encabezados.',
  headingRow: 'Indica el vehículo de las filas siguientes.',
  totalsRow: 'Es una fila de totales o promedios.',
  unusedRow: 'Está sin llenar.',
  nothingBought: 'No tiene cantidad ni total.',
  otherPurchase: 'No es una compra de combustible.',
  filledDown: 'La celda está vacía y toma el valor de arriba.',
  laterColumn: 'Esta columna no está entre los primeros encabezados y no se lee.',
  repeatedColumn: 'Hay más de una columna «{{column}}». Se lee solo una.',
  unreadNote: 'Es una nota o un título, no un registro.',
  cannotUndoImport:
    'Solo se puede deshacer una importación que agregó registros de combustible o cargos, y una sola vez.',
  importInUse:
    'No se deshizo nada. Registros de esta importación a los que se refieren otros datos: {{logs, number}}. Cambia o elimina primero esos datos.',
  importCancelled: 'La importación se canceló. No se guardó nada.',
};

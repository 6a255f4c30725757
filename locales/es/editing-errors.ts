export const editingErrors = {
  chooseWrongFigure: 'Cantidad por precio no da el total. Elige cuál corregir.',
  figuresDisagree:
    'Cantidad por precio no daría el total. Cambia también otra de las tres cifras, o haz que se vuelva a calcular (en un archivo, vacía su celda).',
  notForManyRows: '{{field}} no se puede cambiar en varios elementos a la vez.',
  tooManyToChange: 'Se pueden cambiar hasta {{max, number}} elementos a la vez. Hazlo por partes.',
  nothingToMatchBy:
    'Para actualizar hace falta la columna ID de una exportación, o una con un valor único, como la placa.',
  unknownId: 'Ningún elemento tiene este ID.',
  newRowInUpdate: 'Esta fila no tiene ID. Importa las filas nuevas aparte, sin actualizar.',
  matchedTwice: 'La fila {{row}} ya es de este mismo elemento.',
  updateOneSheet: 'Para actualizar, elige una sola hoja.',
  notUpdated: '{{field}} no se cambia con un archivo y queda como está.',
  changedSincePreview:
    'No se guardó nada: los datos cambiaron después de la vista previa. Mira los cambios de nuevo.',
};

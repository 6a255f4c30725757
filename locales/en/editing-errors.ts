export const editingErrors = {
  chooseWrongFigure: 'Amount times price is not the total. Choose which to correct.',
  figuresDisagree:
    'Amount times price would not be the total. Change another of the three too, or have it worked out again (in a file, empty its cell).',
  notForManyRows: '{{field}} cannot be changed on several records at once.',
  tooManyToChange: 'Up to {{max, number}} records can be changed at once. Do it in parts.',
  nothingToMatchBy: 'Updating needs an export’s ID column, or one with a unique value, such as a plate.',
  unknownId: 'No record has this ID.',
  newRowInUpdate: 'This row has no ID. Import new rows by themselves, without updating.',
  matchedTwice: 'Row {{row}} is already for this same record.',
  updateOneSheet: 'To update, choose a single sheet.',
  notUpdated: 'A file does not change {{field}}, which stays as it is.',
  changedSincePreview: 'Nothing was saved: the data changed after the preview. Look at the changes again.',
};

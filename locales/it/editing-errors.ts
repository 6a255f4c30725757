export const editingErrors = {
  chooseWrongFigure: 'Quantità per prezzo non dà il totale. Scegli quale correggere.',
  figuresDisagree:
    'Quantità per prezzo non darebbe il totale. Modifica anche un’altra delle tre cifre, o falla ricalcolare (in un file, svuota la sua cella).',
  notForManyRows: '{{field}} non si può modificare in più elementi insieme.',
  tooManyToChange: 'Si possono modificare fino a {{max, number}} elementi alla volta. Procedi per parti.',
  nothingToMatchBy:
    'Per aggiornare serve la colonna ID di un’esportazione, o una con un valore unico, come la targa.',
  unknownId: 'Nessun elemento ha questo ID.',
  newRowInUpdate: 'Questa riga non ha un ID. Importa le righe nuove a parte, senza aggiornare.',
  matchedTwice: 'La riga {{row}} riguarda già questo stesso elemento.',
  updateOneSheet: 'Per aggiornare, scegli un solo foglio.',
  notUpdated: 'Un file non modifica {{field}}, che resta com’è.',
  changedSincePreview:
    'Non è stato salvato nulla: i dati sono cambiati dopo l’anteprima. Guarda di nuovo le modifiche.',
};

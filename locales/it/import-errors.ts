export const importErrors = {
  notATable:
    'Il file non contiene una tabella. Invia un CSV o un TSV, o una cartella di lavoro (.xlsx, .xlsm, .xls o .ods).',
  oldWorkbook: 'La cartella ha una password. Salvala senza, o come CSV.',
  damagedWorkbook: 'La cartella è danneggiata o incompleta. Salvala di nuovo dal foglio di calcolo.',
  workbookTooLarge:
    'La cartella contiene più di quanto possiamo leggere. Salva solo la tabella, come .xlsx o CSV.',
  cellTooLong: 'La cella {{cell}} ha più di {{max, number}} caratteri. Accorciala.',
  tooManyRows: 'Il file ha più di {{max, number}} righe. Dividilo in più file.',
  noRows: 'Il file non ha righe sotto le intestazioni.',
  missingColumn: 'Nessuna colonna contiene «{{field}}». Scegli qual è.',
  missingVehicle:
    'Il file non dice a quale veicolo appartiene ogni riga. Scegli un veicolo, o la colonna che lo indica.',
  unknownColumn: '«{{column}}» non è una colonna del file né un campo, oppure è stata scelta due volte.',
  priceOrTotal: '«{{column}}» può essere il prezzo unitario o il totale. Scegli quale.',
  ambiguousDateOrder:
    'In «{{column}}», {{sample}} può iniziare con il giorno o con il mese. Scegli l’ordine delle date.',
  ambiguousDecimal:
    'In «{{column}}», il segno di {{sample}} può separare i decimali o le migliaia. Scegli il separatore decimale.',
  unknownDistanceUnit:
    'Il file non dice se «{{column}}» è in chilometri o in miglia. Scegli l’unità di distanza.',
  unknownVolumeUnit: 'Il file non dice se «{{column}}» è in galloni o in litri. Scegli l’unità di volume.',
  otherCurrency:
    'Il file è in {{named}} e l’azienda usa {{currency}}. Conferma che gli importi vanno presi così come sono, senza conversione.',
  rowsHaveErrors:
    'Non è stato importato nulla. Righe con errori: {{rejected, number}}; la prima è la {{row}}, in «{{column}}». Correggile o saltale.',
  extraCells:
    'La riga ha più celle che intestazioni. Cerca un separatore in più o un valore senza virgolette.',
  invalidTime: '«{{field}}» non è un’ora valida.',
  unknownWord: '«{{value}}» non è un’opzione di «{{field}}».',
  unknownReference: 'Non abbiamo trovato «{{value}}» per «{{field}}».',
  ambiguousReference: '«{{value}}» corrisponde a più elementi per «{{field}}».',
  receiptMismatch:
    'La quantità per il prezzo unitario è molto lontana dal totale. Controlla i separatori decimali e le colonne.',
  unreadSheet:
    'Il foglio «{{sheet}}» ha una tabella simile, che non viene importata. Per importarla, sceglilo tra i fogli.',
  unknownSheet: 'La cartella non ha un foglio «{{sheet}}» con una tabella.',
  aboveTable: 'È sopra le intestazioni della tabella.',
  otherSection: 'È in una sezione con altre colonne.',
  repeatedHeader: 'Ripete le intestazioni.',
  headingRow: 'Indica il veicolo delle righe seguenti.',
  totalsRow: 'È una riga di totali o di medie.',
  unusedRow: 'Non è compilata.',
  nothingBought: 'Non ha né quantità né totale.',
  otherPurchase: 'Non è un acquisto di carburante.',
  filledDown: 'La cella è vuota e prende il valore di quella sopra.',
  laterColumn: 'Questa colonna non è tra le prime intestazioni e non viene letta.',
  repeatedColumn: 'C’è più di una colonna «{{column}}». Ne viene letta solo una.',
  unreadNote: 'È una nota o un titolo, non una registrazione.',
  cannotUndoImport:
    'Si può annullare solo un’importazione che ha aggiunto registrazioni di carburante o addebiti, e una sola volta.',
  importInUse:
    'Non è stato annullato nulla. Registrazioni di questa importazione a cui fanno riferimento altri dati: {{logs, number}}. Modifica o elimina prima quei dati.',
  importCancelled: 'L’importazione è stata annullata. Non è stato salvato nulla.',
};

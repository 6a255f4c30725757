export const invoiceErrors = {
  brokenXml: 'L’XML è incompleto o danneggiato. Scarica di nuovo la fattura.',
  notAnInvoice:
    'Il file non è una fattura o nota di credito elettronica italiana (FatturaPA) o dell’Ecuador (SRI).',
  xmlHasDoctype: 'L’XML dichiara un DTD o delle entità, che nessuna fattura usa. Non viene letto.',
  signedInvoice:
    'È una busta firmata (.p7m). Estrai l’XML con il tuo programma di firma, come ArubaSign o GoSign, e invia quello.',
  invoiceLacks: 'Nella fattura manca “{{element}}”.',
  invoiceBadValue: 'Nella fattura “{{element}}” non è valido: {{value}}.',
  wrongCheckDigit:
    'La chiave di accesso {{key}} ha una cifra di controllo errata. Scarica di nuovo la fattura dal SRI.',
  invoiceNotAuthorised: 'Il SRI non ha autorizzato questa fattura: il suo stato è “{{state}}”.',
  invoiceTotalDiffers:
    'Le righe sommano a {{lines, number}} e il totale è {{total, number}}. La differenza è ripartita sul fatturato.',
  testInvoice: 'È stata emessa nell’ambiente di prova del SRI e non ha validità fiscale.',
  otherBuyer: 'È intestata a {{buyer}}, mentre l’identificativo fiscale della tua azienda è {{taxId}}.',
  invoiceTooLarge: 'Il file supera i {{max}} MB, più di qualsiasi fattura.',
  besideInvoice: 'Accompagna una fattura e non viene letto. Si legge solo l’XML.',
  oneTableAtATime: 'Un estratto conto si importa da solo, non in uno zip né con altri file.',
  damagedZip: 'Lo zip è danneggiato, incompleto o protetto da password. Crealo di nuovo senza.',
  zipTooLarge: 'Lo zip si espande molto più di quanto possiamo leggere. Dividilo in più parti.',
  tooManyFiles: 'Ci sono più di {{max, number}} file. Inviali in più volte.',
  noInvoices: 'Tra questi file non c’è nessuna fattura.',
  filesHaveErrors:
    'Non è stato importato nulla. Fatture con errori: {{rejected, number}}; la prima è “{{file}}”. Sostituiscile o saltale.',
  chargeWaits:
    '“{{value}}” non identifica un veicolo. L’addebito viene salvato e attende che qualcuno ne indichi il veicolo.',
  mergedDiffers:
    'Un estratto conto e una fattura danno cifre diverse per il numero {{number}}. Diventano un solo addebito, con quelle dell’estratto conto.',
  billPayment: 'È il pagamento di un estratto conto precedente, non un addebito né un rimborso.',
  billedOtherwise:
    'Questo addebito c’è già, fatturato per {{billed, number}}, e resta così. Se questo file è quello giusto, correggi l’addebito.',
  cardRoundedAway:
    'Un foglio di calcolo ha arrotondato il numero di questa carta. L’addebito è salvato senza carta; il file originale del fornitore la contiene.',
  unreadDiscount:
    '“{{column}}” non viene sottratto dal fatturato. Se il totale non lo include già, scegli la colonna con l’importo dovuto.',
  mostlyRefunds:
    'Quasi tutti gli importi sono negativi e vengono letti come rimborsi. Se sono acquisti, cambiane prima il segno nel file.',
};

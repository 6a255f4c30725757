export const exporting = {
  action: 'Esporta',
  saved: 'File generato: {{name}}',
  rows: {
    title: 'Tutto l’elenco',
    filtered: 'Ciò che corrisponde al filtro',
    xlsx: 'Excel',
    csv: 'CSV',
  },
  template: {
    title: 'Da compilare e importare',
    xlsx: 'Modello Excel',
    csv: 'Modello CSV',
    file: 'modello',
  },
  progress: {
    title: 'Preparazione del file',
    label: 'Verrà salvato al termine.',
  },
  archive: {
    title: 'I tuoi dati',
    intro:
      'Un file zip con tutte le registrazioni dell’azienda, la cronologia delle modifiche, le foto, i pagamenti e le ricevute.',
    action: 'Scarica tutto',
    archivedFolder: 'Archiviati',
    index: {
      title: 'Foto',
      file: 'File',
      entity: 'Tipo',
      record: 'Registrazione',
      field: 'Foto',
    },
    payments: { title: 'Pagamenti', amount: 'Importo', status: 'Stato' },
    guide: {
      intro: 'Questo archivio contiene i dati di {{name}} in Tanqueo.',
      sheets:
        'Ogni cartella di lavoro Excel è un elenco completo, registrazioni annullate comprese. Ciò che è archiviato si trova nella cartella Archiviati.',
      photos:
        'La cartella photos contiene tutte le foto, anche quelle sostituite. Foto.xlsx indica a quale registrazione appartiene ogni foto attuale.',
      data: 'La cartella data contiene le stesse registrazioni e la cronologia delle modifiche per altri programmi: un oggetto JSON per riga.',
      payments:
        'Se l’azienda ha pagato un piano, Pagamenti.xlsx elenca i pagamenti e la cartella receipts contiene le ricevute.',
      restore:
        'Per portare i dati in un’altra azienda, importa gli utenti, le flotte, i veicoli e poi il resto. Le foto e la cronologia delle modifiche non vengono importate.',
    },
  },
};

export const customFields = {
  intro:
    'Aggiungi i tuoi dati a veicoli, flotte, utenti e registrazioni. Compaiono in moduli, filtri, analisi e file.',
  manage: 'Gestisci i campi',
  hints: {
    options: 'Una per riga.',
    storedOptions: 'Una per riga. Quella che togli viene archiviata e resta dove è già stata scelta.',
    key: 'Facoltativa. Una registrazione prende il valore dal campo del suo veicolo con la stessa chiave.',
    storedKey: 'Chiave e tipo non possono cambiare quando ci sono già dei valori.',
    required: 'È richiesto nei moduli, ma non nelle importazioni né nell’API.',
  },
  costCentre: {
    label: 'Centro di costo',
    add: 'Aggiungi centro di costo',
    options: 'Centri di costo',
    offer: 'Inizia dal centro di costo, per sapere quanto spende ogni reparto.',
    explanation:
      'Ogni veicolo avrà un centro di costo, che passa alle sue nuove registrazioni. Se un veicolo cambia centro, le registrazioni precedenti restano come sono.',
    added: 'Centro di costo aggiunto. Ora assegnalo ai tuoi veicoli.',
  },
};

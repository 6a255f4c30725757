export const reminders = {
  nothingYet:
    'Qui compare ciò che scade nei prossimi 30 giorni, insieme ai veicoli che smettono di registrare. Aggiungi un promemoria per ogni assicurazione, patente o tagliando.',
  nothing: 'Nessuna scadenza',
  nothingSoon: 'Nulla è scaduto o scade nei prossimi 30 giorni.',
  noMatch: 'Nessuna scadenza con questi filtri.',
  all: 'Tutto',
  more: 'Mostra altro',
  expected: '{{reading}}, verso il {{date}}',
  either: '{{date}} o {{mileage}}',
  silentFor: 'Nessuna registrazione da {{count, number}} giorni',
  usualGap: 'L’ultima il {{date}}. Di solito registra ogni {{count, number}} giorni',
  usualGap_one: 'L’ultima il {{date}}. Di solito registra ogni giorno',
  seeLogs: 'Vedi registrazioni',
  actionOn: '{{action}}: {{what}}, {{subject}}',
  sections: {
    limits: 'Scade, al primo dei due limiti',
    repeat: 'Si ripete',
    done: 'Esecuzione',
  },
  done: {
    action: 'Segna come fatto',
    last: 'Non si ripete, quindi non ce ne sarà un altro.',
    next: 'Fatto. Prossima scadenza: {{when}}',
    blankReading: 'Se lo lasci vuoto, vale la lettura del veicolo in quel giorno.',
    renewal: 'Un rinnovo decorre dalla sua scadenza.',
    service: 'Un tagliando decorre da quando è stato fatto.',
    saved: 'Segnato come fatto',
    saveAnyway: 'Salva comunque',
    openNext: 'Apri il prossimo',
  },
  undo: {
    action: 'Segna come da fare',
    message:
      'La data di esecuzione, la lettura e il costo vengono cancellati, e il promemoria successivo viene eliminato.',
    saved: 'È di nuovo da fare',
  },
};

export const billing = {
  title: 'Piani e abbonamento',
  noCharge:
    'Questo server non addebita nulla. I cambi di piano sono immediati, gratuiti e non scadono; i prezzi sono solo indicativi.',
  current: 'Abbonamento attuale',
  states: {
    active: 'Attivo',
    inactive: 'Inattivo',
  },
  periods: {
    monthly: 'Mensile',
    annual: 'Annuale',
  },
  per: {
    monthly: 'al mese',
    annual: 'all’anno',
  },
  nextBilling: 'Prossimo addebito',
  never: 'Nessuno',
  usage: '{{used, number}} di {{limit, number}}',
  usageUnlimited: '{{used, number}}, senza limite',
  overLimit: 'Oltre il limite',
  plans: 'Piani',
  annualSaving: 'Un anno costa {{months}} mesi.',
  features: {
    history: 'Storico dei consumi',
    reports: 'Report',
  },
  isCurrent: 'Il tuo piano attuale',
  choose: 'Scegli {{plan}}',
  switchTo: {
    monthly: 'Passa al mensile',
    annual: 'Passa all’annuale',
  },
  cancel: 'Disdici l’abbonamento',
  change: {
    title: 'Passare al piano {{plan}}?',
    cancelTitle: 'Disdire l’abbonamento e passare al piano {{plan}}?',
    message: 'Il cambio è immediato e senza addebiti.',
    over: '{{entity}}: ne hai {{used, number}} e il piano ne ammette {{limit, number}}.',
    loses: '{{feature}}: non incluso in questo piano.',
    keep: 'Mantieni il mio piano',
    confirm: 'Cambia piano',
    done: 'Piano aggiornato',
  },
  faq: {
    title: 'Domande frequenti',
    change: {
      question: 'Posso cambiare o disdire il piano?',
      answer: 'Sì, quando vuoi. Con la disdetta, l’azienda passa al piano gratuito e conserva tutti i dati.',
    },
    over: {
      question: 'Che succede se supero un limite?',
      answer:
        'Non si elimina nulla e si continua a registrare il carburante. Solo non potrai aggiungere altro di ciò che supera il limite.',
    },
    count: {
      question: 'Che cosa conta per i limiti?',
      answer:
        'Utenti, veicoli e flotte di questa azienda, proprietario compreso. Ciò che è archiviato non conta, e ogni azienda ha il suo piano.',
    },
  },
};

export const business = {
  configuration: 'Configurazione dell’azienda',
  selection: {
    title: 'Le tue aziende',
    intro: 'Scegli in quale lavorare.',
    none: 'Non hai ancora un’azienda',
  },
  invitation: {
    title: 'Invito da {{name}}',
    detail: '{{inviter}} ti invita con il ruolo di {{role}}.',
    accept: 'Accetta',
    decline: 'Rifiuta',
    accepted: 'Ora fai parte di {{name}}',
    declined: 'Invito rifiutato',
  },
  steps: {
    identity: {
      title: 'Identità',
      intro: 'Così apparirà la tua azienda nell’app e nei report.',
    },
    contact: {
      title: 'Contatti',
      intro: 'Dove e come contattare la tua azienda.',
    },
    settings: {
      title: 'Unità e regione',
      intro: 'Controlla unità e valuta: si bloccano alla creazione del primo veicolo.',
    },
  },
  ownUnits: 'Le unità dell’azienda ({{unit}})',
  co2Help: 'Chiedilo al tuo fornitore di energia. Senza, l’elettricità resta fuori dalla CO₂.',
  rules: {
    title: 'Regole di verifica',
    intro: 'Orario di lavoro e segnalazioni attive',
    hoursHelp:
      'I rifornimenti e gli addebiti fuori da questi giorni e orari vengono segnalati. Senza giorni valgono tutti; senza orari, l’intera giornata. Un turno può finire il giorno dopo.',
    flagsHelp:
      'Disattiva quelle che non servono alla tua azienda. Le registrazioni salvate vengono ricontrollate.',
  },
  wizard: {
    finish: 'Fine',
    failed: 'Errore nella creazione dell’azienda. Riprova più tardi.',
    cancelTitle: 'Annullare la registrazione?',
    cancelMessage: 'L’azienda non verrà creata e perderai ciò che hai scritto.',
    cancelConfirm: 'Annulla la registrazione',
  },
  plan: {
    title: 'Abbonamento',
    change: 'Cambia piano',
    unlimited: 'Senza limite',
    upTo: 'Fino a {{limit, number}}',
  },
  danger: {
    title: 'Zona di pericolo',
    intro: 'Solo tu, come proprietario, puoi cedere o eliminare questa azienda.',
  },
  handover: {
    action: 'Cedi l’azienda',
    instead: 'Cedila invece',
    message:
      'Un altro amministratore diventerà il proprietario e gestirà il piano. Tu resterai amministratore.',
    newOwner: 'Nuovo proprietario',
    nobody: 'Non c’è un altro amministratore. Prima assegna quel ruolo a qualcuno in Utenti.',
    confirm: 'Cedi',
    done: 'Azienda ceduta',
  },
  deletion: {
    action: 'Elimina azienda',
    title: 'Eliminare questa azienda?',
    message: 'Non si può annullare. Vengono eliminati anche gli account creati nell’azienda.',
    goes: 'Viene eliminata {{name}}, con:',
    photos: 'Foto',
    receipts: 'Ricevute di pagamento',
    paidTime:
      'Si perdono {{count, number}} giorni già pagati del piano {{plan}}, fino al {{date}}. Non vengono rimborsati.',
    paidTime_one: 'Si perde 1 giorno già pagato del piano {{plan}}, il {{date}}. Non viene rimborsato.',
  },
};

export const shell = {
  menu: 'Menu principale',
  openMenu: 'Apri il menu',
  closeMenu: 'Chiudi il menu',
  skipToContent: 'Vai al contenuto',
  scrollToTop: 'Torna su',
  changeBusiness: 'Cambia azienda',
  offline: 'Offline',
  needsConnection:
    'Questa pagina richiede una connessione e si aprirà quando tornerà. La sessione resta aperta e puoi continuare a registrare il carburante.',
  unknownError: 'Errore sconosciuto',
  businessGone: 'Non hai più accesso a {{name}}.',
  foreignLink: 'Quel link è di un’azienda di cui non fai parte.',
  logout: {
    action: 'Esci',
    title: 'Vuoi uscire?',
    message: 'Uscirai da tutte le schede di questo browser.',
    failed: 'Qualcosa è andato storto. La sessione è ancora aperta; riprova.',
  },
  load: {
    title: 'Impossibile caricare questa schermata',
    failed: 'La connessione è caduta. Ricarica la pagina.',
    missing: 'Manca un file di questa schermata, forse perché c’è una nuova versione. Ricarica la pagina.',
    timedOut: 'Il download ha richiesto troppo tempo. Controlla la connessione e ricarica la pagina.',
  },
  upgrade: {
    title: 'Passa a un piano superiore',
    owner: 'Con un piano superiore puoi continuare subito.',
    member: 'Chiedi al proprietario dell’azienda di cambiare piano.',
    seePlans: 'Vedi i piani',
  },
  picker: {
    clearText: 'Cancella',
    closeText: 'Nascondi le opzioni',
    openText: 'Mostra le opzioni',
    loadingText: 'Caricamento…',
    noOptionsText: 'Nessun risultato',
  },
};

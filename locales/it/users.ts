export const users = {
  access: 'Accesso',
  permissions: 'Nel registrare il carburante',
  modulesHint: 'Il ruolo decide quali ci sono. Disattiva quelli che questa persona non deve aprire.',
  assignVehicles:
    'Un operatore registra solo sui veicoli assegnati. Dopo il salvataggio, assegnali in Veicoli, nella sua pagina.',
  chooseRole: 'Scegli un ruolo per vederne i moduli.',
  locks: {
    account: 'Lo cambia solo il titolare, dal proprio profilo.',
    rights: 'Nessuno cambia i propri permessi.',
  },
  invitations: {
    invite: 'Invita',
    title: 'Invita un account esistente',
    explanation: 'Per chi si è già registrato da solo. Entrerà nell’azienda quando accetta.',
    login: 'Nome utente o email',
    loginRequired: 'Inserisci il suo nome utente o la sua email.',
    sent: 'Invito inviato',
    pending: 'Inviti in sospeso',
    withdraw: 'Ritira',
    withdrawn: 'Invito ritirato',
  },
};

export const auth = {
  repeatPassword: 'Ripeti la password',
  passwordsDiffer: 'Le password non coincidono.',
  backToLogin: 'Torna all’accesso',
  checklist: {
    digit: 'Almeno un numero',
    length: 'Almeno 8 caratteri',
    met: 'Soddisfatto',
    unmet: 'Mancante',
  },
  pitch: {
    title: 'Tutto il carburante della tua flotta, sotto controllo.',
    tracking: 'Spesa, percorrenza e resa di ogni veicolo',
    reports: 'Report mensili in PDF, Excel e CSV',
    history: 'Uno storico con foto sempre consultabile',
  },
  login: {
    title: 'Accedi',
    intro: 'Entra per registrare e controllare il carburante.',
    username: 'Nome utente o email',
    usernameRequired: 'Devi inserire un nome utente o un’email.',
    passwordRequired: 'Devi inserire la password.',
    remember: 'Ricorda la password',
    forgot: 'Password dimenticata?',
    submit: 'Accedi',
    loggingIn: 'Accesso in corso…',
    success: 'Accesso effettuato',
    noAccount: 'Non hai un account?',
    signUp: 'Registrati',
  },
  register: {
    title: 'Crea il tuo account',
    intro: 'Poi potrai creare la tua azienda o unirti a una.',
    submit: 'Crea account',
    success: 'Account creato. Ora puoi accedere.',
    haveAccount: 'Hai già un account?',
  },
  forgot: {
    title: 'Recupera la password',
    intro:
      'Ti invieremo un link per sceglierne una nuova. Se il tuo account non ha un’email, chiedi al tuo amministratore.',
    emailRequired: 'Devi inserire un’email.',
    submit: 'Invia il link',
    success: 'Se a quell’email corrisponde un account, il link è in arrivo.',
  },
  emailLink: {
    verify: {
      title: 'Verifica la tua email',
      intro: 'Manca un passo per dimostrare che questo indirizzo è tuo.',
      action: 'Verifica la mia email',
      doneTitle: 'Email verificata',
      done: 'La tua email è verificata.',
    },
    confirm: {
      title: 'Conferma la nuova email',
      intro:
        'Conferma solo se hai fatto tu questa modifica. Il nuovo indirizzo potrà reimpostare la tua password.',
      action: 'Conferma la modifica',
      doneTitle: 'Nuova email confermata',
      done: 'La modifica è confermata.',
    },
    invalid:
      'Questo link è scaduto, o nel frattempo l’email è cambiata. Il profilo indica cosa resta da fare.',
    onward: 'Vai a Tanqueo',
  },
  reset: {
    title: 'Scegli una nuova password',
    intro: 'Cambiandola chiuderai le sessioni aperte.',
    submit: 'Cambia password',
    signedIn: 'Qui è aperta la sessione di {{name}}. Se continui, verrà chiusa.',
    stay: 'Resta come {{name}}',
    invalid: {
      title: 'Il link non è valido o è scaduto',
      message: 'Un link dura un’ora e vale una sola volta. Richiedine uno nuovo.',
      action: 'Richiedi un nuovo link',
    },
    done: {
      title: 'Password cambiata',
      message: 'Ora puoi accedere con la nuova password.',
      action: 'Accedi',
    },
  },
};

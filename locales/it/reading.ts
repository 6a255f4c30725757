export const reading = {
  switchHelp:
    'Il modulo si compila dalle foto del cruscotto e dello scontrino, e una registrazione diversa dalle sue foto viene segnalata. Le foto sono lette sul telefono o su questo server, e in nessun altro luogo.',
  flag: {
    mileage: 'La lettura inserita è {{mileage}}, ma la foto mostra {{photoMileage}}.',
    amount: 'La quantità inserita è {{amount}}, ma lo scontrino mostra {{photoAmount}}.',
    total: 'Il totale inserito è {{total}}, ma lo scontrino mostra {{photoTotal}}.',
  },
};

export const maintenanceErrors = {
  dateAhead: '{{field}} non può essere nel futuro.',
  vehicleOrUser: 'Scegli un veicolo o un utente, ma non entrambi.',
  dateOrMileage: 'Indica quando scade: una data, una lettura o entrambe.',
  needsMeter: '“{{field}}” richiede un veicolo che conti la distanza o le ore.',
  alreadyDone: 'È già segnato come fatto, con altri dati. Per cambiarli, segnalo prima come da fare.',
  nextChanged: 'Il promemoria successivo è già stato modificato o fatto. Eliminalo prima.',
  removedBeforeFitted: 'La data di smontaggio non può precedere quella di montaggio.',
  removedBelowFitted: 'Il contachilometri allo smontaggio non può essere inferiore a quello al montaggio.',
  positionTaken:
    'In quelle date la posizione ha già uno pneumatico {{brand}}. Registra prima il suo smontaggio.',
};

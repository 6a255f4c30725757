export const maintenanceErrors = {
  dateAhead: '{{field}} non può essere nel futuro.',
  removedBeforeFitted: 'La data di smontaggio non può precedere quella di montaggio.',
  removedBelowFitted: 'Il contachilometri allo smontaggio non può essere inferiore a quello al montaggio.',
  positionTaken:
    'In quelle date la posizione ha già uno pneumatico {{brand}}. Registra prima il suo smontaggio.',
};

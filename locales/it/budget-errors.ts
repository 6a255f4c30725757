export const budgetErrors = {
  invalidMonth: '«{{field}}» deve essere un mese, come 2026-03.',
  endBeforeStartMonth: 'L’ultimo mese non può precedere il primo.',
  fleetOrVehicle:
    'Scegli una flotta o un veicolo, non entrambi. Senza nessuno dei due vale per tutta l’azienda.',
};

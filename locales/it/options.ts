export const options = {
  fuelType: {
    regular: 'Benzina',
    ecopais: 'Ecopaís',
    premium: 'Benzina premium',
    diesel: 'Gasolio',
    lpg: 'GPL',
    e85: 'E85',
    other: 'Altro',
  },
  role: {
    '1': 'Amministratore',
    '2': 'Supervisore',
    '3': 'Operatore',
  },
  plan: {
    free: 'Gratuito',
    plus: 'Plus',
    pro: 'Pro',
    enterprise: 'Enterprise',
  },
  distanceUnit: {
    km: 'Chilometri',
    mi: 'Miglia',
  },
  volumeUnit: {
    gal: 'Galloni (USA)',
    l: 'Litri',
  },
  modules: {
    dashboard: 'Home',
    fuel: 'Carburante',
    vehicles: 'Veicoli',
    users: 'Utenti',
    reports: 'Report',
    tires: 'Pneumatici',
    oil: 'Olio',
    general: 'Cambio di azienda',
    business_profile: 'Profilo aziendale',
    pricing: 'Piani',
    payment: 'Pagamenti',
  },
  permissions: {
    useQR: 'Identifica con codice QR',
    usePlateNumber: 'Identifica con la targa',
    useGallery: 'Usa foto della galleria',
  },
};

const fuelType = {
  regular: 'Benzina',
  ecopais: 'Ecopaís',
  premium: 'Benzina premium',
  diesel: 'Gasolio',
  lpg: 'GPL',
  e85: 'E85',
  electric: 'Elettrico',
  cng: 'Metano',
  adblue: 'AdBlue',
  other: 'Altro',
};

export const options = {
  fuelType,
  secondFuelType: fuelType,
  meter: {
    distance: 'Contachilometri',
    hours: 'Contaore',
    none: 'Nessun contatore',
  },
  role: {
    '1': 'Amministratore',
    '2': 'Supervisore',
    '3': 'Operatore',
    '4': 'Contabile',
  },
  plan: {
    free: 'Gratuito',
    plus: 'Plus',
    pro: 'Pro',
    enterprise: 'Enterprise',
  },
  position: {
    frontLeft: 'Anteriore sinistro',
    frontRight: 'Anteriore destro',
    rearLeft: 'Posteriore sinistro',
    rearRight: 'Posteriore destro',
    rearLeftInner: 'Posteriore sinistro interno',
    rearRightInner: 'Posteriore destro interno',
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
    statements: 'Estratti conto',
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

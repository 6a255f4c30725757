const fuelType = {
  regular: 'Regular',
  ecopais: 'Ecopaís',
  premium: 'Premium',
  diesel: 'Diesel',
  lpg: 'LPG',
  e85: 'E85',
  electric: 'Electric',
  cng: 'CNG',
  adblue: 'AdBlue',
  other: 'Other',
};

export const options = {
  fuelType,
  secondFuelType: fuelType,
  meter: {
    distance: 'Odometer',
    hours: 'Hour meter',
    none: 'No meter',
  },
  role: {
    '1': 'Administrator',
    '2': 'Supervisor',
    '3': 'Operator',
    '4': 'Accountant',
  },
  plan: {
    free: 'Free',
    plus: 'Plus',
    pro: 'Pro',
    enterprise: 'Enterprise',
  },
  position: {
    frontLeft: 'Front left',
    frontRight: 'Front right',
    rearLeft: 'Rear left',
    rearRight: 'Rear right',
    rearLeftInner: 'Rear left inner',
    rearRightInner: 'Rear right inner',
  },
  distanceUnit: {
    km: 'Kilometres',
    mi: 'Miles',
  },
  volumeUnit: {
    gal: 'Gallons (US)',
    l: 'Litres',
  },
  modules: {
    dashboard: 'Home',
    fuel: 'Fuel',
    vehicles: 'Vehicles',
    users: 'Users',
    reports: 'Reports',
    tires: 'Tires',
    oil: 'Oil',
    general: 'Changing business',
    statements: 'Statements',
    business_profile: 'Business profile',
    pricing: 'Plans',
    payment: 'Payments',
  },
  permissions: {
    useQR: 'Identify by QR code',
    usePlateNumber: 'Identify by plate',
    useGallery: 'Use gallery photos',
  },
};

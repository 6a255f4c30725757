export const options = {
  fuelType: {
    regular: 'Regular',
    ecopais: 'Ecopaís',
    premium: 'Premium',
    diesel: 'Diesel',
    lpg: 'LPG',
    e85: 'E85',
    other: 'Other',
  },
  role: {
    '1': 'Administrator',
    '2': 'Supervisor',
    '3': 'Operator',
  },
  plan: {
    free: 'Free',
    plus: 'Plus',
    pro: 'Pro',
    enterprise: 'Enterprise',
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

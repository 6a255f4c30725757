const fuelType = {
  regular: 'Extra',
  ecopais: 'Ecopaís',
  premium: 'Súper',
  diesel: 'Diésel',
  lpg: 'GLP',
  e85: 'E85',
  electric: 'Eléctrico',
  cng: 'GNC',
  adblue: 'AdBlue',
  other: 'Otro',
};

export const options = {
  fuelType,
  secondFuelType: fuelType,
  meter: {
    distance: 'Odómetro',
    hours: 'Horómetro',
    none: 'Sin contador',
  },
  role: {
    '1': 'Administrador',
    '2': 'Supervisor',
    '3': 'Operador',
    '4': 'Contador',
  },
  plan: {
    free: 'Gratis',
    plus: 'Plus',
    pro: 'Pro',
    enterprise: 'Empresarial',
  },
  position: {
    frontLeft: 'Delantera izquierda',
    frontRight: 'Delantera derecha',
    rearLeft: 'Trasera izquierda',
    rearRight: 'Trasera derecha',
    rearLeftInner: 'Trasera izquierda interior',
    rearRightInner: 'Trasera derecha interior',
  },
  distanceUnit: {
    km: 'Kilómetros',
    mi: 'Millas',
  },
  volumeUnit: {
    gal: 'Galones (EE. UU.)',
    l: 'Litros',
  },
  modules: {
    dashboard: 'Inicio',
    fuel: 'Combustible',
    vehicles: 'Vehículos',
    users: 'Usuarios',
    reports: 'Reportes',
    tires: 'Llantas',
    oil: 'Aceite',
    general: 'Cambio de empresa',
    statements: 'Estados de cuenta',
    business_profile: 'Perfil de la empresa',
    pricing: 'Planes',
    payment: 'Pagos',
  },
  permissions: {
    useQR: 'Identificar por código QR',
    usePlateNumber: 'Identificar por placa',
    useGallery: 'Usar fotos de la galería',
  },
};

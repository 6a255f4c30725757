export const options = {
  fuelType: {
    regular: 'Extra',
    ecopais: 'Ecopaís',
    premium: 'Súper',
    diesel: 'Diésel',
    lpg: 'GLP',
    e85: 'E85',
    other: 'Otro',
  },
  role: {
    '1': 'Administrador',
    '2': 'Supervisor',
    '3': 'Operador',
  },
  plan: {
    free: 'Gratis',
    plus: 'Plus',
    pro: 'Pro',
    enterprise: 'Empresarial',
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

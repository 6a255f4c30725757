import type { FuelType } from '@/domain/fuel/fuel-types';

export const DEMO_PASSWORD = 'tanqueo123';

export const DEMO_LOGINS = {
  Administrator: 'admin',
  Supervisor: 'supervisor',
  Operator: 'operador',
} as const;

export const BUSINESS = {
  name: 'Rutas del Litoral',
  email: 'contacto@rutas.example',
  legalName: 'Rutas del Litoral Logística S.A.',
  taxId: '0999999999001',
  phoneNumber: '+593 4 000 0000',
  address: 'Km 12 Vía a Daule, Guayaquil',
  timeZone: 'America/Guayaquil',
};

export const OWNER_NAME = 'Mariana Cedeño';

export interface Model {
  brand: string;
  model: string;
  fuelType: FuelType;
  /** Gallons. */
  tank: number;
  /** Kilometres a gallon. */
  economy: number;
}

export interface FleetCast {
  name: string;
  /** An index into `SUPERVISORS`. */
  supervisor: number;
  operators: [name: string, username: string][];
  size: number;
  /** Kilometres on a working day. */
  dailyDistance: number;
  models: [Model, ...Model[]];
}

export const SUPERVISORS = [
  ['Jorge Villacís', DEMO_LOGINS.Supervisor],
  ['Paola Andrade', 'pandrade'],
  ['Esteban Loor', 'eloor'],
] as const;

export const FLEETS: FleetCast[] = [
  {
    name: 'Reparto urbano',
    supervisor: 0,
    operators: [
      ['Luis Quiñónez', DEMO_LOGINS.Operator],
      ['Andrea Macías', 'amacias'],
    ],
    size: 8,
    dailyDistance: 75,
    models: [
      { brand: 'Chevrolet', model: 'N400', fuelType: 'ecopais', tank: 12, economy: 42 },
      { brand: 'Hyundai', model: 'H-100', fuelType: 'diesel', tank: 17, economy: 36 },
    ],
  },
  {
    name: 'Carga pesada',
    supervisor: 1,
    operators: [
      ['Wilson Zambrano', 'wzambrano'],
      ['Édison Chalá', 'echala'],
    ],
    size: 6,
    dailyDistance: 170,
    models: [
      { brand: 'Hino', model: '500 GH', fuelType: 'diesel', tank: 53, economy: 13 },
      { brand: 'Isuzu', model: 'NQR', fuelType: 'diesel', tank: 37, economy: 19 },
    ],
  },
  {
    name: 'Servicio técnico',
    supervisor: 0,
    operators: [
      ['Carla Intriago', 'cintriago'],
      ['Diego Yánez', 'dyanez'],
    ],
    size: 6,
    dailyDistance: 95,
    models: [
      { brand: 'Toyota', model: 'Hilux', fuelType: 'diesel', tank: 21, economy: 38 },
      { brand: 'Great Wall', model: 'Wingle 7', fuelType: 'regular', tank: 18, economy: 32 },
    ],
  },
  {
    name: 'Comercial',
    supervisor: 2,
    operators: [
      ['Valeria Ponce', 'vponce'],
      ['Mateo Salazar', 'msalazar'],
    ],
    size: 5,
    dailyDistance: 60,
    models: [
      { brand: 'Kia', model: 'Soluto', fuelType: 'ecopais', tank: 11, economy: 55 },
      { brand: 'Suzuki', model: 'Vitara', fuelType: 'premium', tank: 12, economy: 48 },
    ],
  },
];

export const STATIONS = [
  'Estación La Aurora',
  'Gasolinera Perimetral',
  'Servicentro Durán',
  'Estación El Puerto',
] as const;

/** Dollars a gallon, around which prices drift. */
export const PRICES: Partial<Record<FuelType, number>> = {
  diesel: 2.8,
  regular: 2.75,
  ecopais: 2.75,
  premium: 3.6,
};

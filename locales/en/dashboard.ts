export const dashboard = {
  title: 'Home',
  compared: '{{period}}, against {{previous}}',
  comparedInPart: '{{period}}, against {{previous}} (logged from {{date}})',
  noData: 'No data',
  how: 'How it is worked out: {{name}}',
  previous: 'Before: {{value}}',
  noPrevious: 'No earlier data',
  better: 'better',
  worse: 'worse',
  withoutCo2: 'Leaves out {{amount}} of other fuel',
  energyWithoutCo2: 'Leaves out {{amount}} of electricity: the business has set no CO₂ factor for it',
  twoFuels: 'Two fuels',
  helped: 'The other fuel helped on this road, so it looks better than it is.',
  inverse: 'It is shown turned over, for 100 km: lower is better.',
  mixed: {
    distance: 'Distance or hours',
    costPerDistance: 'Cost per distance or hour',
    fuelBought: 'Bought',
  },
  keyFigures: 'Key figures',
  moreFigures: 'More measures',
  otherAssets: 'Machines and other products',
  measures: {
    cost: {
      label: 'Total cost',
      how: 'The sum of the receipts’ totals, tax included. Void logs do not count.',
    },
    economy: {
      label: 'Economy',
      how: 'The distance of all stretches divided by their fuel. A stretch runs between two logs at which the tank’s level is known; one with a missed fill is left out.',
    },
    costPerDistance: {
      label: 'Cost per distance',
      how: 'Fuel per distance times the average price, so that first and missed fills do not distort it.',
    },
    distance: {
      label: 'Distance driven',
      how: 'The sum of the rises between trusted mileage readings. Jumps and readings out of sequence add nothing.',
    },
    dailyCost: {
      label: 'Average daily cost',
      how: 'Total cost divided by the period’s days so far. Days before the first log do not count.',
    },
    fuelBought: {
      label: 'Fuel bought',
      how: 'The sum of the amounts of all fills.',
    },
    fuelUsed: {
      label: 'Fuel used',
      how: 'What was bought on each stretch, adjusted for the change in the tank’s level. A stretch counts on the day it ends.',
    },
    refills: {
      label: 'Fills',
      how: 'The number of fills, full or partial.',
    },
    costPerVolume: {
      label: 'Average price',
      how: 'Total cost divided by fuel bought.',
    },
    volumePerDistance: {
      label: 'Fuel per distance',
      how: 'The stretches’ fuel divided by their distance: the inverse of economy.',
    },
    costEfficiency: {
      label: 'Cost efficiency',
      how: 'How far each unit of money goes: the inverse of cost per distance.',
    },
    efficiency: {
      label: 'Efficiency',
      how: 'Expected fuel as a percentage of fuel used. What is expected comes from each vehicle’s previous 20 stretches, and takes 3. Above 100% is better than usual.',
    },
    savings: {
      label: 'Savings',
      how: 'Expected less used fuel, at the average price. It is negative when more was used than expected.',
    },
    hours: {
      label: 'Hours run',
      how: 'The sum of the rises between trusted readings, on machines that count hours.',
    },
    volumePerHour: {
      label: 'Fuel per hour',
      how: 'The liquid fuel of the stretches divided by their hours, on machines that count hours.',
    },
    costPerHour: {
      label: 'Cost per hour',
      how: 'What machines that count hours use in one, at their average price.',
    },
    energyBought: {
      label: 'Electricity bought',
      how: 'The sum of the kWh of all charging. It is never added to fuel.',
    },
    energyEconomy: {
      label: 'Electric economy',
      how: 'The distance of electric vehicles’ stretches against their kWh. Plug-in hybrids are left out.',
    },
    massBought: {
      label: 'Natural gas bought',
      how: 'The sum of the kilograms of all fills of compressed natural gas.',
    },
    massEconomy: {
      label: 'Economy on gas',
      how: 'The distance of the stretches on natural gas against their kilograms. Vehicles with two fuels are left out.',
    },
    additiveBought: {
      label: 'AdBlue bought',
      how: 'The sum of all AdBlue. It counts in the cost, but is no fill and in no economy.',
    },
    fuelLost: {
      label: 'Fuel lost',
      how: 'The liquid fuel that reviewers confirmed as lost. It stays in fuel bought, and leaves economy.',
    },
    lossCost: {
      label: 'Cost of losses',
      how: 'What was paid for all that was confirmed as lost. It is part of the total cost.',
    },
    co2Kg: {
      label: 'Carbon footprint',
      how: 'Fuel bought times its type’s CO₂ factor, based on those of the US EPA. Fuel of any other type is left out.',
    },
    vehicles: {
      label: 'Vehicles',
      how: 'The vehicles that the selection had during the period, with logs or without. Those added later or archived earlier do not count.',
    },
    logs: {
      label: 'Logs',
      how: 'The fills and consumptions that are not void.',
    },
  },
  charts: {
    daily: 'Daily cost',
    monthly: 'Monthly cost',
    byFuelType: 'Cost by fuel type',
    asTable: 'Show as a table: {{name}}',
    summary: '{{name}}. The highest is {{value}}: {{label}}.',
    day: 'Day',
    month: 'Month',
    average: 'Average: {{value}}',
    noFills: 'No fills in this period.',
    lastDays: 'The last {{count}} days of the period',
  },
  perHour: {
    title: 'Use per hour over time',
  },
  vehicles: {
    title: 'By vehicle',
    all: 'Show all {{count, number}}',
    fewer: 'Show fewer',
  },
  rankings: {
    title: 'Rankings',
    mostEconomical: 'Most efficient vehicles',
    leastEconomical: 'Least efficient vehicles',
    mostCostEffective: 'Most cost-effective',
    leastCostEffective: 'Least cost-effective',
    highestFuelUsed: 'Highest consumption',
    mostEconomicalElectric: 'Most efficient electric',
    mostEconomicalGas: 'Most efficient on gas',
    highestVolumePerHour: 'Most fuel per hour',
    highestCostPerHour: 'Highest cost per hour',
    highestCost: 'Highest cost',
    mostEfficientEmployees: 'Most efficient employees',
    mostEfficientTireBrands: 'Most efficient tire brands',
    needsStretches: 'It takes {{count}} stretches in the period to be ranked.',
    needsTires: 'It takes {{count}} stretches in the period on tires that are on record.',
    employees: 'The stretches that end at the person’s logs count.',
    tires: 'The stretches driven with the brand’s tires fitted count.',
  },
  empty: {
    title: 'No logs in this period',
    latest: 'The latest log is from {{date}}.',
    never: 'No fuel has been logged here yet.',
    show: 'Show {{period}}',
  },
  start: {
    title: 'First steps',
    message:
      'One vehicle is enough to start. After two full tanks you will see its economy here, and what you spend.',
    done: 'Done',
    hide: 'Hide',
    usage: '{{used, number}} of {{limit, number}} · {{plan}}',
    needsPlan: 'Needs a larger plan',
    team: {
      title: 'Add your team',
      text: 'Operators log from their phones, and supervisors review.',
    },
    fleets: {
      title: 'Create your fleets',
      text: 'Each supervisor sees and reviews the vehicles of their fleets.',
    },
    vehicles: {
      title: 'Add your vehicles',
      text: 'With their fleet and operators. If there are many, import them from a sheet.',
    },
    logs: {
      title: 'Bring your history, or log a fill',
      text: 'A spreadsheet works, and so does a file from another app or a fuel card.',
    },
    labels: {
      title: 'Print the labels',
      text: 'Stick one on each vehicle: its operator scans it and starts logging.',
    },
    unassigned: 'Your fleets’ figures will show here once an administrator assigns you one with vehicles.',
  },
};

export const ownWords = {
  hours: {
    fields: {
      mileage: 'Engine hours',
      initialMileage: 'Initial hours',
      hours: 'Hours worked',
      intervalDistance: 'Interval in hours',
      nextMileage: 'Next at',
      fittedMileage: 'Hours when fitted',
      removedMileage: 'Hours when removed',
      distance: 'Hours run',
      costPerDistance: 'Cost by hours',
      mileageImage: 'Hour meter photo',
      oldMeterEnd: 'Old hour meter’s last reading',
      newMeterStart: 'New hour meter’s first reading',
    },
    options: {
      flags: {
        mileageOutOfSequence: 'Hours out of sequence',
      },
    },
    errors: {
      mileageBelowPrevious: 'The hours cannot be below the previous reading ({{previous, number}}).',
      mileageAboveNext: 'The hours cannot be above the next reading ({{next, number}}).',
      mileageTooFast: 'That is over 24 hours a day from the neighbouring reading ({{previous, number}}).',
      meterChangeNeedsReview: 'An hour meter change needs a supervisor’s review. Give the reason.',
    },
    capture: {
      form: {
        meter: 'Hour meter change',
      },
      omissions: {
        mileage: 'Enter the hours. If the hour meter is broken, use “Save anyway” and say so.',
      },
      saved: {
        economy: 'Consumption per hour',
        estimate: 'Consumption per hour, estimated from the gauge',
      },
    },
    review: {
      actions: {
        meter: 'Hour meter change',
        meterOnNext: 'Hour meter change on the next log',
      },
      flags: {
        highConsumption: '{{fuel}} in {{distance}}, where this machine would usually take {{expected}}.',
      },
    },
  },
  electric: {
    fields: {
      fuelAmount: 'Energy (kWh)',
      fuelCost: 'Price per kWh',
      fuelGaugeInitial: 'Battery before',
      fuelGaugeFinal: 'Battery after',
      fuelGaugePercent: 'Battery level',
      initialFuelGaugePercent: 'Initial battery level',
      fuelTankCapacity: 'Battery capacity',
      fuelConsumed: 'Energy used by battery level',
      fuelLost: 'Energy lost',
      station: 'Charging point',
      dispenserImage: 'Charger photo',
    },
    options: {
      kind: {
        fill: 'Charging',
      },
      flags: {
        overCapacity: 'Over capacity',
      },
    },
    capture: {
      saved: {
        economy: 'Economy since the last charging',
        noEconomy: 'It is worked out from one charging to the next.',
      },
    },
    review: {
      flags: {
        overCapacity: '{{amount}} into a {{capacity}} battery.',
      },
    },
    vehicles: {
      readings: 'Battery and first readings',
      inTank: 'About {{amount}} of {{capacity}}',
    },
  },
  cng: {
    fields: {
      fuelAmount: 'Gas (kg)',
      fuelCost: 'Price per kg',
    },
  },
};

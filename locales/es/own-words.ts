/** The messages that read differently for an hour meter, a battery or gas, under their usual keys. */
export const ownWords = {
  hours: {
    fields: {
      mileage: 'Horas de motor',
      initialMileage: 'Horas iniciales',
      hours: 'Horas trabajadas',
      intervalDistance: 'Intervalo en horas',
      nextMileage: 'Próximo a las',
      fittedMileage: 'Horómetro al montar',
      removedMileage: 'Horómetro al retirar',
      distance: 'Horas de uso',
      costPerDistance: 'Costo por horas',
      mileageImage: 'Foto del horómetro',
      oldMeterEnd: 'Última lectura del horómetro anterior',
      newMeterStart: 'Primera lectura del horómetro nuevo',
    },
    options: {
      flags: {
        mileageOutOfSequence: 'Horas fuera de secuencia',
      },
    },
    errors: {
      mileageBelowPrevious: 'Las horas no pueden ser menos que la lectura anterior ({{previous, number}}).',
      mileageAboveNext: 'Las horas no pueden ser más que la lectura siguiente ({{next, number}}).',
      mileageTooFast: 'Eso da más de 24 horas por día desde la lectura vecina ({{previous, number}}).',
      meterChangeNeedsReview:
        'Un cambio de horómetro necesita la revisión de un supervisor. Indica el motivo.',
    },
    capture: {
      form: {
        meter: 'Cambio de horómetro',
      },
      omissions: {
        mileage: 'Escribe las horas. Si el horómetro está dañado, usa «Guardar de todos modos» y explícalo.',
      },
      saved: {
        economy: 'Consumo por hora',
        estimate: 'Consumo por hora, estimado por el medidor',
      },
    },
    review: {
      actions: {
        meter: 'Cambio de horómetro',
        meterOnNext: 'Cambio de horómetro en el registro siguiente',
      },
      flags: {
        highConsumption: '{{fuel}} en {{distance}}, cuando lo habitual en este equipo serían {{expected}}.',
      },
    },
  },
  electric: {
    fields: {
      fuelAmount: 'Energía (kWh)',
      fuelCost: 'Precio por kWh',
      fuelGaugeInitial: 'Batería al inicio',
      fuelGaugeFinal: 'Batería al final',
      fuelGaugePercent: 'Nivel de batería',
      initialFuelGaugePercent: 'Nivel inicial de batería',
      fuelTankCapacity: 'Capacidad de la batería',
      fuelConsumed: 'Energía según la batería',
      fuelLost: 'Energía perdida',
      station: 'Punto de carga',
      dispenserImage: 'Foto del cargador',
    },
    options: {
      kind: {
        fill: 'Recarga',
      },
      flags: {
        overCapacity: 'Supera la batería',
      },
    },
    capture: {
      saved: {
        economy: 'Rendimiento desde la última recarga',
        noEconomy: 'Se calcula de una recarga a la siguiente.',
      },
    },
    review: {
      flags: {
        overCapacity: '{{amount}} en una batería de {{capacity}}.',
      },
    },
    vehicles: {
      readings: 'Batería y lecturas iniciales',
      inTank: 'Unos {{amount}} de {{capacity}}',
    },
  },
  cng: {
    fields: {
      fuelAmount: 'Gas (kg)',
      fuelCost: 'Precio por kg',
    },
  },
};

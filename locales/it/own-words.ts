export const ownWords = {
  hours: {
    fields: {
      mileage: 'Ore motore',
      initialMileage: 'Ore iniziali',
      hours: 'Ore lavorate',
      intervalDistance: 'Intervallo in ore',
      nextMileage: 'Prossimo a',
      fittedMileage: 'Ore al montaggio',
      removedMileage: 'Ore allo smontaggio',
      distance: 'Ore di uso',
      costPerDistance: 'Costo per ore',
      mileageImage: 'Foto del contaore',
      oldMeterEnd: 'Ultima lettura del vecchio contaore',
      newMeterStart: 'Prima lettura del nuovo contaore',
    },
    options: {
      flags: {
        mileageOutOfSequence: 'Ore fuori sequenza',
      },
    },
    errors: {
      mileageBelowPrevious: 'Le ore non possono essere meno della lettura precedente ({{previous, number}}).',
      mileageAboveNext: 'Le ore non possono essere più della lettura successiva ({{next, number}}).',
      mileageTooFast: 'Sono più di 24 ore al giorno dalla lettura vicina ({{previous, number}}).',
      meterChangeNeedsReview:
        'Un cambio del contaore richiede la verifica di un supervisore. Indica il motivo.',
    },
    capture: {
      form: {
        meter: 'Cambio del contaore',
      },
      omissions: {
        mileage: 'Inserisci le ore. Se il contaore è guasto, usa «Salva comunque» e spiegalo.',
      },
      saved: {
        economy: 'Consumo orario',
        estimate: 'Consumo orario stimato dall’indicatore',
      },
    },
    review: {
      actions: {
        meter: 'Cambio del contaore',
        meterOnNext: 'Cambio del contaore nella registrazione successiva',
      },
      flags: {
        highConsumption:
          '{{fuel}} in {{distance}}, quando di solito a questa macchina ne bastano {{expected}}.',
      },
    },
  },
  electric: {
    fields: {
      fuelAmount: 'Energia (kWh)',
      fuelCost: 'Prezzo al kWh',
      fuelGaugeInitial: 'Batteria all’inizio',
      fuelGaugeFinal: 'Batteria alla fine',
      fuelGaugePercent: 'Livello della batteria',
      initialFuelGaugePercent: 'Livello iniziale della batteria',
      fuelTankCapacity: 'Capacità della batteria',
      fuelConsumed: 'Energia secondo la batteria',
      fuelLost: 'Energia persa',
      station: 'Punto di ricarica',
      dispenserImage: 'Foto della colonnina',
    },
    options: {
      kind: {
        fill: 'Ricarica',
      },
      flags: {
        overCapacity: 'Oltre la capacità',
      },
    },
    capture: {
      saved: {
        economy: 'Resa dall’ultima ricarica',
        noEconomy: 'Si calcola da una ricarica alla successiva.',
      },
    },
    review: {
      flags: {
        overCapacity: '{{amount}} in una batteria da {{capacity}}.',
      },
    },
    vehicles: {
      readings: 'Batteria e letture iniziali',
      inTank: 'Circa {{amount}} su {{capacity}}',
    },
  },
  cng: {
    fields: {
      fuelAmount: 'Gas (kg)',
      fuelCost: 'Prezzo al kg',
    },
  },
};

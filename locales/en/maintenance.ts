export const maintenance = {
  fitting: 'Fitting',
  removal: 'Removal',
  recordRemoval: 'Record removal',
  perDistance: '{{cost}} / {{distance}}',
  noMeter: 'This asset has no odometer, and counts no hours.',
  brands: {
    title: 'Brands compared',
    averageLife: 'Average life',
    provisional: 'Provisional',
    note: 'Life and cost are those of removed tires. Until there is one, the cost is provisional: it falls as the fitted ones run.',
  },
  oil: {
    next: 'Next oil change',
    pending: 'Oil changes to do',
    interval: 'Next change, whichever comes first',
    record: 'Record change',
    recordFor: 'Record change for {{vehicle}}',
  },
};

export const reports = {
  title: 'Reports',
  fuelReport: 'Fuel report',
  monthly: 'Report for {{month}}',
  monthlyHint: 'Last month’s PDF, with no filters',
  download: 'Download this report',
  downloadAs: 'Download {{format}}',
  formats: {
    pdf: 'PDF',
    xlsx: 'Excel',
    csv: 'CSV',
  },
  fuelType: 'Fuel',
  allFuels: 'All',
  unknownFuel: 'Not given',
  total: 'Total',
  totals: 'Totals: {{period}}',
  showMore: 'Show more ({{count, number}} left)',
  share: 'Share of cost',
  byFuelType: 'By fuel type',
  logs: 'Logs',
  byDay: 'By day',
  vehicleReport: 'Show only {{name}}',
  summaryOnly:
    'This report has {{count, number}} logs. With more than {{limit, number}}, the PDF keeps to the summary; Excel and CSV list them all.',
  fuelNote: 'It counts the fills of this fuel, and the consumptions of the vehicles that take it.',
  chart: {
    day: 'Daily cost',
    month: 'Monthly cost',
    year: 'Yearly cost',
  },
  coverage: {
    label: 'Covers',
    business: 'The whole business',
    fleetsOf: 'The fleets of {{name}}',
  },
  peers: {
    economy: 'Others of its model',
    difference: 'Difference',
    howInverse:
      'Others of its model: the joint economy, in the period, of the other vehicles of the same brand and model. With a positive difference, the vehicle uses more than they do.',
    count: '{{count, number}} vehicles',
    count_one: '{{count, number}} vehicle',
    how: 'Others of its model: the joint economy, in the period, of the other vehicles of the same brand and model. With a negative difference, the vehicle does worse than they do.',
  },
  summary: {
    title: 'Summary',
    item: 'Item',
    value: 'Value',
    unit: 'Unit',
    how: 'How it is worked out',
    energyWithoutCo2: 'Electricity left out of the footprint',
    withoutCo2: 'Fuel left out of the footprint',
  },
  pdf: {
    named: '{{name}}: {{value}}',
    generated: 'Generated on {{date}}',
    page: 'Page {{page}} of {{pages}}',
    missingCharacters:
      '□ stands for a character that this PDF cannot print. Excel and CSV have the whole text.',
  },
  empty: {
    title: 'No logs for this report',
    message: 'Choose another period, or remove a filter.',
    showAll: 'Show all dates, with no filters',
  },
  locked:
    'From the Plus plan up, you get reports on screen and as PDF, Excel and CSV: for the business, a fleet, a vehicle or a fuel.',
};

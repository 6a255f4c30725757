export const customFields = {
  intro:
    'Add your own details to vehicles, fleets, users and logs. They appear in forms, filters, analysis and files.',
  manage: 'Manage fields',
  hints: {
    options: 'One to a line.',
    storedOptions: 'One to a line. One that you remove is archived, and stays on the rows that have it.',
    key: 'Optional. A log takes its value from its vehicle’s field of the same key.',
    storedKey: 'The key and the kind cannot change once there are values.',
    required: 'Forms ask for it. Imports and the API do not.',
  },
  costCentre: {
    label: 'Cost centre',
    add: 'Add cost centre',
    options: 'Cost centres',
    offer: 'Start with a cost centre, to see what each part of the business spends.',
    explanation:
      'Each vehicle gets a cost centre, and its new logs take it from there. Moving a vehicle to another does not change its earlier logs.',
    added: 'Cost centre added. Now give one to each vehicle.',
  },
};

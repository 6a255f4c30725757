export const reading = {
  switchHelp:
    'The capture form fills itself in from the panel and receipt photos, and a log that differs from its photos is flagged. Photos are read on the phone or on this server, and nowhere else.',
  flag: {
    mileage: 'The reading entered is {{mileage}}, but the photo shows {{photoMileage}}.',
    amount: 'The amount entered is {{amount}}, but the receipt shows {{photoAmount}}.',
    total: 'The total entered is {{total}}, but the receipt shows {{photoTotal}}.',
  },
};

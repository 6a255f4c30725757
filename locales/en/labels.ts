export const labels = {
  title: 'QR labels',
  fileName: 'qr-labels',
  loopback:
    'Labels lead to {{origin}}, which opens only on the server itself. The app’s scanner will read them, but a phone’s own camera cannot open them. Set PUBLIC_URL to the server’s address before you print.',
  states: {
    blank: 'Blank',
    bound: 'Bound',
    revoked: 'Revoked',
  },
  papers: {
    a4: 'A4 (210 × 297 mm)',
    letter: 'Letter (8.5 × 11 in)',
  },
  generator: {
    title: 'Generate labels',
    kind: 'Kind of labels',
    kinds: {
      blank: 'Blank',
      chosen: 'Choose vehicles',
      unlabelled: 'Vehicles with no label ({{total}})',
    },
    blankHelp: 'From 1 to {{max, number}}. Stick each on a vehicle, then scan it to bind it.',
    chosenHelp: 'Each label shows the plate and number, and works at once.',
    unlabelledHelp:
      'A label with plate and number for each vehicle that has none, up to {{max, number}} at a time.',
    allLabelled: 'No vehicle is without a label.',
    paper: 'Paper',
    generate: 'Generate PDF',
  },
  print: {
    ready: 'Ready to generate',
    generating: 'Generating…',
    done: 'PDF generated successfully',
    failed: 'The PDF could not be made. The labels are saved: reload the page and reprint them.',
    progress: '{{drawn, number}} of {{total, number}}',
    labels: '{{count, number}} labels',
    labels_one: '{{count, number}} label',
    sheets: '{{count, number}} sheets',
    sheets_one: '{{count, number}} sheet',
    again: 'Download again',
  },
  issued: {
    title: 'Issued labels',
    search: 'Code, plate or number',
    valid: 'Valid',
    none: 'There are no labels yet. Generate the first ones above.',
    noMatch: 'No label matches. Try another search or status.',
  },
  reprint: {
    action: 'Reprint',
    all: 'Reprint all {{total, number}}',
    newest: 'Reprint the last {{total, number}}',
  },
  bind: {
    action: 'Bind',
    title: 'Bind label {{code}}',
    moves: 'It will no longer identify {{vehicle}}.',
    done: 'Label bound',
  },
  revoke: {
    action: 'Revoke',
    title: 'Revoke label {{code}}?',
    message: 'Every copy of it will stop working, and this cannot be undone. Logs made with it are kept.',
    done: 'Label revoked',
  },
  vehicle: {
    add: 'Print a new one',
    none: 'This vehicle has no label. Print one, or scan a blank one to bind it.',
  },
};

export const exporting = {
  action: 'Export',
  saved: 'File generated: {{name}}',
  rows: {
    title: 'The whole list',
    filtered: 'What matches the filter',
    xlsx: 'Excel',
    csv: 'CSV',
  },
  template: {
    title: 'To fill in and import',
    xlsx: 'Excel template',
    csv: 'CSV template',
    file: 'template',
  },
  progress: {
    title: 'Preparing your file',
    label: 'It will be saved when it is ready.',
  },
  archive: {
    title: 'Your data',
    intro:
      'One zip file with all of the business’s records, their history of changes, their photos, and its payments and receipts.',
    action: 'Download everything',
    archivedFolder: 'Archived',
    index: {
      title: 'Photos',
      file: 'File',
      entity: 'Kind',
      record: 'Record',
      field: 'Photo',
    },
    payments: { title: 'Payments', amount: 'Amount', status: 'Status' },
    guide: {
      intro: 'This archive holds the data of {{name}} in Tanqueo.',
      sheets:
        'Each Excel workbook is a whole list, void logs included. Anything archived is in the Archived folder.',
      photos:
        'The photos folder has every photo, replaced ones too. Photos.xlsx says which record each current photo belongs to.',
      data: 'The data folder has the same records and their history of changes for other programs: one JSON object a line.',
      payments:
        'If the business has paid for a plan, Payments.xlsx lists the payments and the receipts folder has their receipts.',
      restore:
        'To take the data to another business, import the users, the fleets, the vehicles and then the rest. Photos and the history of changes are not imported.',
    },
  },
};

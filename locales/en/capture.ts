export const capture = {
  finder: {
    question: 'Which vehicle?',
    plate: 'Plate or number',
    noMatch: 'None of your vehicles has that plate. Check it, or ask to be assigned the vehicle.',
    more: 'And {{total, number}} more. Type the plate to search.',
    none: 'You have no vehicles yet. Ask your supervisor or administrator to assign you one.',
    unavailable: 'That vehicle is not among yours. Choose another, or ask to be assigned it.',
  },
  scan: {
    start: 'Scan QR label',
    stop: 'Close the camera',
    aim: 'Point the camera at the label',
    photo: 'Photo of the QR',
    insecure:
      'The live camera needs HTTPS, which this page does not use. Take a photo of the QR, and tell your administrator.',
    denied:
      'The camera is blocked. Allow it in the browser’s settings for this site, or take a photo of the QR.',
    noCamera: 'The camera could not be opened. Close other apps that use it, or take a photo of the QR.',
    noReader: 'The QR reader could not be loaded. Reload the page when you have a signal.',
    notALabel: 'That code is not a Tanqueo label. Look for the vehicle’s label.',
    noCode: 'No QR shows in the photo. Move closer, avoid glare, and take it again.',
    unreadable: 'This browser cannot open that file. Scan the label, or take a photo of it from here.',
  },
  label: {
    unusable: 'This label cannot be used',
    foreign:
      'This label is another business’s, or on a vehicle that is not assigned to you. Ask your supervisor.',
    revoked: 'This label was revoked. Ask your administrator for a new one.',
    archived: 'This label’s vehicle is archived, and takes no logs. An administrator can restore it.',
    blank: 'This label has no vehicle yet. Ask an administrator to scan it and bind it.',
    noQr: 'Your account does not identify vehicles by QR. Choose the plate.',
    offline:
      'This device does not know this label yet, and there is no connection. Scan it again when you have a signal.',
  },
  bind: {
    title: 'Bind label',
    help: 'This label is blank. Choose the vehicle that will carry it.',
    question: 'Bind the label to {{vehicle}}?',
    done: 'Label bound to {{vehicle}}',
  },
  form: {
    changeVehicle: 'Other vehicle',
    more: 'Date, notes and more',
    meter: 'Odometer change',
    recentStations: 'Recent stations',
    meterHelp: 'Only if it was replaced, or went back to zero.',
    dated: 'This log is dated {{time}}',
    wrongClock: 'This device’s date is wrong. The log will be dated {{time}}',
    sending: 'Sending the log…',
    sendLater: 'Send later',
  },
  hints: {
    lastReading: 'Last reading: {{reading}}',
    lastLevel: 'Last known level: {{level}}',
    optionalLevel: 'Optional. Last known level: {{level}}',
    optional: 'Optional.',
    finalCharge: 'Optional, but it makes the economy more exact.',
    vehicleValue: 'Unless you change it, it is the vehicle’s on that date.',
    lastPrice: 'As at the last fill',
    product: 'Amount × price gives {{total}}',
    responsible: 'For an operator’s paper receipt, choose the operator. Otherwise it is you.',
  },
  photo: {
    gallery: 'Gallery',
    taken: 'taken',
  },
  omissions: {
    mileage: 'Enter the reading. If the odometer is broken, use “Save anyway” and say so.',
    totalExpense: 'Did it cost nothing? Use “Save anyway” and say why.',
  },
  override: {
    action: 'Save anyway',
    message: 'Say what happened. A supervisor will review the log.',
  },
  disagreement: {
    title: 'These figures do not agree',
    message: '{{amount}} at {{price}} comes to {{product}}, but the total is {{total}}. Which is right?',
    change: '{{field}} should be {{value}}',
    keep: 'All three are as on the receipt',
  },
  unusual: {
    title: 'Is the reading right?',
    message: 'That is {{distance}} since the last one, where {{usual}} is usual.',
    waiting:
      'It does not fit {{reading}}, the reading of a log that is not sent yet. If that one is wrong, correct it in the outbox.',
    confirm: 'Yes, it is right',
    check: 'Check it',
  },
  draft: {
    resume: 'Continue',
    restored: 'Draft from {{time}}',
  },
  discard: {
    action: 'Discard',
    title: 'Discard this log?',
    message: {
      none: 'It exists only on this device. It will be lost, with its photos.',
      possible:
        'Its last send got no answer, so it may have arrived. It will not be sent again, and if it did arrive, the outbox will say so.',
      certain: 'Only your correction is lost. The log stays as it first arrived.',
    },
    tooLate: 'This log had already arrived, and it counts. Correct it, or ask a supervisor to void it.',
  },
  saved: {
    onDevice: 'Saved on this device',
    willSend: 'It will send itself when there is a signal and Tanqueo is open.',
    economy: 'This tank’s economy',
    estimate: 'Economy, estimated from the gauge',
    noEconomy: 'It is worked out from one full tank to the next.',
    noReading: 'It cannot be worked out without a reading.',
    twoFuels: 'The other fuel helped over this distance.',
    noEstimate: 'There is not enough to estimate it yet.',
    flagged: 'A supervisor will review it: {{flags}}',
    correct: 'Correct',
    view: 'See details',
  },
  correction: {
    move: 'Moving the log works out the figures of both vehicles again.',
    title: 'Correct log',
    sending: 'Sending the correction…',
    closed: 'This log cannot be corrected',
    tooLate:
      'You can correct your logs for 24 hours, unless they have been reviewed. Ask your supervisor to correct it.',
  },
  outbox: {
    title: 'Outbox ({{total, number}})',
    help: 'These logs are only on this device.',
    elsewhere: 'In your other businesses: {{total, number}}.',
    answerSent: 'Answer sent',
    answerRefused: 'Your answer about {{vehicle}} could not be sent.',
    answersAtLogout: 'Unsent answers: {{total}}. They will be sent when you log in again on this device.',
    sendNow: 'Send now',
    sending: 'Sending {{percent}}%',
    states: {
      draft: 'Draft',
      waiting: 'Waiting',
      refused: 'Refused',
      discarded: 'Already arrived',
    },
    mend: 'Correct',
    understood: 'Got it',
    correcting: 'Log from {{time}}, not sent yet. It waits until you save it or leave.',
    inUse: 'This log is being sent, or is open in another tab. It will open here when that ends.',
    correctionReason: 'Corrected on the device, before it was known to have arrived',
    correctionRefused:
      'The log arrived as it was first saved, but its correction was refused. A supervisor can make it.',
    cannotMove:
      'The log had already arrived as it was first saved, so its vehicle and kind cannot be changed here. Ask a supervisor to move or void it.',
    sentNotice: '{{count, number}} waiting logs have been sent.',
    sentNotice_one: 'Your waiting log has been sent.',
    sessionEnded:
      'Your session has ended. Your {{count, number}} logs are kept on this device, and will be sent when you log in. Do not enter them again.',
    sessionEnded_one:
      'Your session has ended. Your log is kept on this device, and will be sent when you log in. Do not enter it again.',
    unreadable: 'The logs kept on this device cannot be read. Some may be unsent.',
    unreadableHelp:
      'Do not clear the browser’s data. If retrying fails, close the app and open it again. Until then, saving needs a signal.',
    apple: {
      browser:
        'These logs are in the browser. The home screen app has its own outbox and cannot send them: come back here when you have a signal.',
      installed:
        'These logs are in the home screen app. Safari has its own outbox and cannot send them: come back here when you have a signal.',
      camera: 'Scan from here. The Camera app opens labels in Safari, which has its own outbox.',
    },
    refusedNotice: 'The server refused a log for {{vehicle}}. See it under Fuel.',
    logout:
      'You have {{count, number}} unsent logs. They will stay on this device until you log in here again.',
    logout_one:
      'You have {{count, number}} unsent log. It will stay on this device until you log in here again.',
  },
};

export const photoReader = {
 "busy": "{{photo}}: reading…",
 "read": "Read from the photo",
 "differs": "The photo shows {{value}}",
 "dated": "The receipt is dated {{date}}",
 "use": "Use it",
 "cutOut": "{{field}}, as the photo shows it",
 "nothing": "{{photo}}: nothing could be read for sure. Type it, or retake it from closer.",
 "dark": "{{photo}}: too dark to read. Retake it with more light.",
 "blurred": "{{photo}}: too blurred to read. Hold still and retake it.",
 "offer": "Read photos with no signal ({{size}} MB)",
 "progress": "Downloading the photo reader",
 "stop": "Stop",
 "failed": "The photo reader could not be downloaded. Check the signal and the phone’s free space.",
 "ready": "Photos are now read on this phone, also with no signal."
};

export const shell = {
  menu: 'Main menu',
  openMenu: 'Open the menu',
  closeMenu: 'Close the menu',
  skipToContent: 'Skip to content',
  scrollToTop: 'Back to top',
  changeBusiness: 'Change business',
  offline: 'Offline',
  needsConnection:
    'This page needs a connection, and will open when it is back. You are still logged in, and can go on logging fuel.',
  unknownError: 'Unknown error',
  businessGone: 'You no longer have access to {{name}}.',
  foreignLink: 'That link is for a business that you do not belong to.',
  logout: {
    action: 'Log out',
    title: 'Log out?',
    message: 'You will be logged out in every tab of this browser.',
    failed: 'Something went wrong. You are still logged in; try again.',
  },
  load: {
    title: 'This screen could not be loaded',
    failed: 'The connection dropped. Reload the page.',
    missing: 'A file of this screen is missing, perhaps because there is a new version. Reload the page.',
    timedOut: 'The download took too long. Check your connection and reload the page.',
  },
  upgrade: {
    title: 'Upgrade your plan',
    owner: 'With a larger plan you can carry on at once.',
    member: 'Ask the owner of the business to change the plan.',
    seePlans: 'See plans',
  },
  picker: {
    clearText: 'Clear',
    closeText: 'Hide options',
    openText: 'Show options',
    loadingText: 'Loading…',
    noOptionsText: 'No results',
  },
};

export const questionErrors = {
  chargeIsNotUnlogged: 'This charge has a log or an explanation, so there is nothing to ask.',
  chargeNamesNobody: 'Name the charge’s vehicle first, to ask its operators.',
  threadIsFull: 'There is no room here for more than {{max}} comments.',
};

export const closingErrors = {
  periodNotClosed: 'That month is not closed.',
  monthNotOver: 'A month can be closed only after it has ended.',
  closingMustWait: 'An import or a change of time zone is under way. Close the month when it has ended.',
};

export const CHARGE_KINDS = ['fuel', 'other', 'refund', 'fee'] as const;
export type ChargeKind = (typeof CHARGE_KINDS)[number];

export const CHARGE_STATES = ['matched', 'differs', 'unlogged', 'settled'] as const;
export type ChargeState = (typeof CHARGE_STATES)[number];

/** Why a charge has its log: a person's link, the document number, agreeing figures, or only being near. */
export const MATCH_RULES = ['link', 'number', 'figures', 'near'] as const;
export type MatchRule = (typeof MATCH_RULES)[number];

/** The last thing that a person decided about a charge. */
export const DECISIONS = ['linked', 'unlinked', 'accepted', 'settled'] as const;

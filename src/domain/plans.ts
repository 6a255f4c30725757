export const PLAN_NAMES = ['free', 'plus', 'pro', 'enterprise'] as const;
export const BILLING_PERIODS = ['monthly', 'annual'] as const;
export const LIMITED_ENTITIES = ['users', 'vehicles', 'fleets'] as const;
export const PLAN_FEATURES = ['history', 'reports'] as const;

export type PlanName = (typeof PLAN_NAMES)[number];
export type BillingPeriod = (typeof BILLING_PERIODS)[number];
export type LimitedEntity = (typeof LIMITED_ENTITIES)[number];
export type PlanFeature = (typeof PLAN_FEATURES)[number];

export interface Plan {
  /** `null` is unlimited. The owner counts as a user; archived rows do not count. */
  limits: Record<LimitedEntity, number | null>;
  features: readonly PlanFeature[];
  color: 'green' | 'orange' | 'yellow' | 'teal';
}

export const PLANS: Record<PlanName, Plan> = {
  free: { limits: { users: 1, vehicles: 3, fleets: 2 }, features: ['history'], color: 'green' },
  plus: { limits: { users: 5, vehicles: 10, fleets: 5 }, features: PLAN_FEATURES, color: 'orange' },
  pro: { limits: { users: 10, vehicles: 30, fleets: 10 }, features: PLAN_FEATURES, color: 'yellow' },
  enterprise: {
    limits: { users: null, vehicles: null, fleets: null },
    features: PLAN_FEATURES,
    color: 'teal',
  },
};

/** A year costs this many months. */
export const MONTHS_BILLED_PER_YEAR = 10;

export function planHas(plan: PlanName, feature: PlanFeature): boolean {
  return PLANS[plan].features.includes(feature);
}

export function hasRoomFor(plan: PlanName, entity: LimitedEntity, used: number, added = 1): boolean {
  const limit = PLANS[plan].limits[entity];
  return limit === null || used + added <= limit;
}

/** The plan whose limits and features apply: an inactive subscription has the free ones. */
export function effectivePlan(subscription: { plan: PlanName; state: 'active' | 'inactive' }): PlanName {
  return subscription.state === 'active' ? subscription.plan : 'free';
}

import { describe, expect, it } from 'vitest';
import { statusOf, type ReviewFacts } from '@/domain/fuel/status';

describe('status', () => {
  it.each<[Partial<ReviewFacts>, string]>([
    [{}, 'ok'],
    [{ flags: ['duplicate'] }, 'flagged'],
    [{ flags: ['duplicate'], acceptedFlags: ['duplicate'] }, 'accepted'],
    [{ flags: ['duplicate', 'wrongFuel'], acceptedFlags: ['duplicate'] }, 'flagged'],
    [{ heldFlags: ['overCapacity'] }, 'flagged'],
    [{ heldFlags: ['overCapacity'], acceptedFlags: ['overCapacity'] }, 'accepted'],
    [{ voided: true, heldFlags: ['duplicate'] }, 'void'],
  ])('of %j is %s', (facts, status) => {
    expect(statusOf({ voided: false, flags: [], acceptedFlags: [], heldFlags: [], ...facts })).toBe(status);
  });
});

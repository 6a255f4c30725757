export const TOKEN_ACCESS = ['read', 'write'] as const;

export type TokenAccess = (typeof TOKEN_ACCESS)[number];

export const TOKEN_NAME_LENGTH = 80;

export interface ApiToken {
  id: string;
  name: string;
  access: TokenAccess;
  /** The secret's last characters, by which to recognise it. */
  ending: string;
  createdAt: string;
  createdBy: string;
  creatorName: string;
  lastUsedAt: string | null;
}

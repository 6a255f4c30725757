/** The socket's `message`: which rows changed, and never their data. Without ids, any of the resource's may have. */
export interface LiveMessage {
  businessId: string;
  resource: string;
  type: 'created' | 'updated' | 'deleted';
  ids?: string[];
}

/** The socket's `notification`, sent to those whom it concerns. */
export interface LiveNotification {
  /** `rightsChanged`, `accountChanged`, `invited`, `logFlagged`, `importProgress`. */
  code: string;
  businessId?: string;
  [detail: string]: unknown;
}

/** What can happen to a row, as hooks and webhooks hear of it. */
export type EventType = 'created' | 'updated' | 'deleted' | 'flagged';

/** From what costs an agent most to what costs it nothing. */
export const roleNames = ['loaded', 'notes', 'skill', 'record', 'document'] as const;
export type Role = (typeof roleNames)[number];

export interface FileRole {
  readonly role: Role;
  /** One sentence that says why. */
  readonly why: string;
}

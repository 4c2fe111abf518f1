import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

const createSecret = () => randomBytes(32).toString('base64url');
const digest = (text: string) => createHash('sha256').update(text).digest();
const isSame = (given: string, secret: string) => timingSafeEqual(digest(given), digest(secret));

/** One token a launch. An address carries only a single-use code, since addresses end up in histories and process lists. */
export function createAccess() {
  const token = createSecret();
  const codes = new Set<string>();
  return {
    token,
    invite(): string {
      const code = createSecret();
      codes.add(code);
      return code;
    },
    /** Whether the code is good. It never is again. */
    redeem(given: string): boolean {
      const code = [...codes].find((each) => isSame(given, each));
      return code !== undefined && codes.delete(code);
    },
    admits: (authorization = '') => isSame(authorization, `Bearer ${token}`),
  };
}

import type { RecoveryMethods } from '../../../../../online/account-protocol.ts';
import { worksHere } from './passkeys.ts';

/** Which ways back in the player can count on. */
export function methodsHeld({ passkeys, codes }: RecoveryMethods): { hasPasskey: boolean; hasCode: boolean } {
  return { hasPasskey: passkeys.some(worksHere), hasCode: codes.some(({ kept }) => kept) };
}

export const canRecover = (methods: RecoveryMethods): boolean =>
  Object.values(methodsHeld(methods)).includes(true);

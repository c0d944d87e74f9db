import type { Services } from '../../../../app/app.ts';
import { linkOf, playOnOrAgain } from '../turn-app.ts';

export function playDaily(services: Services, date: string): Promise<void> {
  return playOnOrAgain(services, { mode: 'daily', link: linkOf({ seed: date }) });
}

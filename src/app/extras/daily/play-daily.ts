import type { Services } from '../../services.ts';
import { linkOf, playOnOrAgain } from '../modes/play.ts';

export function playDaily(services: Services, date: string): Promise<void> {
  return playOnOrAgain(services, { mode: 'daily', link: linkOf({ seed: date }) });
}

import type { Services } from '../../services.ts';
import { linkOf, play } from '../modes/play.ts';

export function playDaily(services: Services, date: string): Promise<void> {
  return play(services, { mode: 'daily', link: linkOf({ seed: date }) });
}

import type { Route } from '../../routes.ts';
import type { Services } from '../../services.ts';
import { closeSheets } from '../sheet.ts';

/** Goes from any sheet to a route's game. */
export function play({ session }: Services, route: Route): Promise<void> {
  closeSheets();
  return session.open(route);
}

export function linkOf(fields: Record<string, string | number>): string {
  return new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)])).toString();
}

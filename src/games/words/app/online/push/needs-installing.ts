import type { OnlineApp } from '../interfaces.ts';

/** An iPhone or an iPad has notifications only for an app on its home screen. */
export function needsInstalling({ app, push }: OnlineApp): boolean {
  return !push.permission && app.installer.method === 'ios';
}

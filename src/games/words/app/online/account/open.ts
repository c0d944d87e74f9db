// The sheets of an account that few visits need, and that load when they are opened.
import { onDemand } from '../../../../../app/on-demand.ts';
import type { OnlineApp } from '../interfaces.ts';

const loadRecovery = onDemand(() => import('./recovery-sheet.ts'));
const loadData = onDemand(() => import('./data-sheet.ts'));

export function openRecovery(online: OnlineApp): Promise<void> {
  return online.app.runWhenLoaded(loadRecovery(), ({ RecoverySheet }) => RecoverySheet.open(online));
}

export function openData(online: OnlineApp): Promise<void> {
  return online.app.runWhenLoaded(loadData(), ({ DataSheet }) => DataSheet.open(online));
}

// Journey's line icons, each a path in a box of 24 units.

export const LAMP_ICON = 'M12 3l8 7.5V21H4V10.5zM12 11a3 3 0 1 0 0 6 3 3 0 0 0 0-6z';
export const CRATE_ICON = 'M4 4h16v16H4zM4.5 4.5l15 15M19.5 4.5l-15 15';
export const SHIELD_ICON =
  'M4 20V10a6 6 0 0 1 6-6h4a6 6 0 0 1 6 6v10M12 9a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 21l2.5-2.5 2.5 2.5';
export const LOCK_ICON = 'M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11M12 15v2';
export const TURN_ICON = 'M19 5v5h-5M19 10a7.5 7.5 0 1 0-.5 5';

const SHAPE_ICON = 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z';
const MIRROR_ICON = 'M10 20L21 9M2 15h9.5M15 11.5V3M12 6l3-3 3 3';
const GEAR_ICON =
  'M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3M5.3 5.3l2.1 2.1M16.6 16.6l2.1 2.1M5.3 18.7l2.1-2.1M16.6 7.4l2.1-2.1';
const CROWN_ICON = 'M5 19L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-2 12z';

const EMBLEMS = [LAMP_ICON, CRATE_ICON, SHAPE_ICON, SHIELD_ICON, MIRROR_ICON, GEAR_ICON, LOCK_ICON];

/** Each world's shows its idea. The finale has none of its own, and gets a crown. */
export function emblemOf(world: number): string {
  return EMBLEMS[world - 1] ?? CROWN_ICON;
}

// The tables as the migrations leave them. Times are milliseconds since 1970.
import type { Generated, Kysely } from 'kysely';
import type { Setup } from '../../games/words/rules/index.ts';
import type { GameStatus } from '../../online/protocol.ts';

/** SQLite has no booleans. */
type Flag = 0 | 1;

interface PlayerRow {
  id: string;
  name: string;
  created: number;
  present_until: number | null;
  /** When the host banned the player. */
  banned: number | null;
  /** When the host last renamed the player. */
  renamed: number | null;
  /** Where registration is by invitation, the id of the entry code that let them in, or of the player whose game did. */
  admitted_by: string | null;
  /** It rises when a block or a deletion changes which messages the player may read. */
  chat_edition: Generated<number>;
  /** When the player's latest day of chat began, and their messages since. */
  chat_since: Generated<number>;
  chat_count: Generated<number>;
  /** When the player was deleted. The row stays, without its name, since seats refer to it. */
  deleted: number | null;
}

/** The table's one row has the server's VAPID keys. */
interface PushKeysRow {
  id: 1;
  public_key: string;
  private_key: string;
}

export interface PushSubscriptionRow {
  device_id: string;
  player_id: string;
  endpoint: string;
  /** The name of the endpoint's push service. */
  service: string;
  p256dh: string;
  auth: string;
  chat: Flag;
  language: string;
  /** The HTTPS origin of the app that subscribed, if it had one. */
  site: string | null;
}

/** A push that is still to be sent. It holds no text, which is written from the game when its turn comes. */
export interface NoticeRow {
  game_id: string;
  device_id: string;
  kind: 'turn' | 'time' | 'ending' | 'rematch' | 'chat' | 'invitation';
  /** A notice that takes the place of another has a new one. */
  id: string;
  player_id: string;
  service: string;
  /** The game's `version` plus its `last_message`, when the notice was queued. */
  revision: number;
  /** When any instance may claim it. A claim puts it off, for the length of a lease. */
  due: number;
  tries: number;
}

export interface DeviceRow {
  id: string;
  player_id: string;
  token_hash: string;
  /** With the code and the key that signed it in, this gives its token again. */
  token_salt: string | null;
  label: string;
  created: number;
  /** It equals `created` until the token is first used. */
  used: number;
}

/** A device erases its games only for a token that is here, and not for one that a wrong or older database lacks. */
interface SignedOutRow {
  token_hash: string;
}

interface LinkRow {
  /** The device that made it. */
  device_id: string;
  code_hash: string;
  expires: number;
}

interface PasskeyRow {
  /** It is made from `credential_id`, which may be too long for an address. */
  id: string;
  player_id: string;
  /** In base64url, as is `public_key`. */
  credential_id: string;
  public_key: string;
  counter: number;
  /** The host name that it was made for, and works on. */
  site: string;
  label: string;
  created: number;
  used: number | null;
}

interface PasskeyChallengeRow {
  challenge: string;
  /** Who may make a passkey with it. Null if it is for signing in. */
  player_id: string | null;
  origin: string;
  expires: number;
}

interface RecoveryCodeRow {
  code_hash: string;
  player_id: string;
  created: number;
  /** The player has said that they have it. Until then, the code before it works too. */
  kept: Flag;
}

/** A deleted player who is still to be taken out of their games. */
interface DeletionRow {
  player_id: string;
}

export interface GameRow {
  id: string;
  status: GameStatus;
  version: number;
  invite: string;
  seat_count: number;
  layout: string;
  rack_size: 7 | 8;
  /** The word list's id. Null is the list that its tiles have by default. */
  lexicon: string | null;
  challenge: NonNullable<Setup['challenge']> | null;
  /** The seconds for each move. A game has this or a `clock`, or neither. */
  time_limit: number | null;
  /** Each player's minutes for the whole game. */
  clock: number | null;
  /** Since when the side to move has been using time that is not yet in its `time_used`. Null while no clock runs. */
  clock_since: number | null;
  /** When the side to move is out of time. */
  deadline: number | null;
  /** The game itself, from the deal on. It shows every tile. */
  record: string | null;
  /** What a list needs of the record's last position, as JSON, so that listing replays nothing. Before the deal, only its `tiles`. */
  snapshot: string | null;
  /** Once a rated game is over, each seat's new rating and its change, as JSON. */
  ratings: string | null;
  rematch_of: string | null;
  /** Until when anyone may join it without its invitation. Null unless it was made as an open game. */
  open_until: number | null;
  last_message: number;
  created: number;
  updated: number;
}

export interface SeatRow {
  game_id: string;
  seat: number;
  player_id: string;
  /** Empty once the player is deleted. */
  name: string;
  timed_out: Flag;
  /** The milliseconds that the player's game clock has run. */
  time_used: number;
  last_read: number;
  muted: Flag;
  /** The player has turned down the rematch that is on offer. */
  declined: Flag;
  /** The player has taken the finished game off their list. */
  hidden: Flag;
}

/** A past opponent who is invited to a waiting game, and has not taken a seat. */
interface GuestRow {
  game_id: string;
  player_id: string;
  declined: Generated<Flag>;
}

/** Two players who have begun a game together have one of these each. */
interface OpponentRow {
  player_id: string;
  opponent_id: string;
  /** When their latest game began. */
  played: number;
  /** When the player last invited this opponent, and how many invitations in a row have led to no game. */
  invited: Generated<number>;
  invited_count: Generated<number>;
}

export interface MessageRow {
  game_id: string;
  number: number;
  seat: number;
  text: string;
  sent: number;
  key: string | null;
}

/** A player has one once they have finished a rated game, or chosen whether to be listed. */
export interface RatingRow {
  player_id: string;
  rating: number;
  /** As it was at `rated`. It grows from then on. */
  deviation: number;
  volatility: number;
  /** How many rated games the player has finished, and when the last one ended. */
  games: number;
  rated: number;
  /** From this time on, the deviation is so high that the rating is provisional. */
  settled_until: number;
  /** Whether others see the player in the table. Null until they choose, or finish an open game. */
  listed: Flag | null;
}

interface BlockRow {
  player_id: string;
  blocked_id: string;
  created: number;
}

/** It holds copies of the names and the game, which outlast a change of name or a deletion. */
export interface ReportRow {
  id: string;
  reporter_id: string;
  reporter_name: string;
  reported_id: string;
  reported_name: string;
  /** It may be empty. */
  reason: string;
  game_id: string | null;
  /** A `GameCopy`, as JSON. */
  game_copy: string | null;
  sent: number;
  closed: number | null;
}

export interface EntryCodeRow {
  id: string;
  code_hash: string;
  /** The host's reminder of whom it is for. */
  note: string;
  /** How many players it may register, and how many it has. */
  uses: number;
  used: number;
  created: number;
  expires: number | null;
}

/** A player who registered with a game's invitation. */
interface AdmissionRow {
  game_id: string;
  player_id: string;
}

/** The table's one row has the last time that an instance was up. */
interface HeartbeatRow {
  time: number;
}

export interface Tables {
  players: PlayerRow;
  devices: DeviceRow;
  push_keys: PushKeysRow;
  push_subscriptions: PushSubscriptionRow;
  notices: NoticeRow;
  signed_out: SignedOutRow;
  links: LinkRow;
  passkeys: PasskeyRow;
  passkey_challenges: PasskeyChallengeRow;
  recovery_codes: RecoveryCodeRow;
  deletions: DeletionRow;
  games: GameRow;
  seats: SeatRow;
  guests: GuestRow;
  opponents: OpponentRow;
  messages: MessageRow;
  ratings: RatingRow;
  blocks: BlockRow;
  reports: ReportRow;
  entry_codes: EntryCodeRow;
  admissions: AdmissionRow;
  heartbeat: HeartbeatRow;
}

export type Db = Kysely<Tables>;

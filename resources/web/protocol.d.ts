// The messages between page and laptop, for the type checker. See docs/development/phone-protocol.md.

export type Request = { type: string; id: string; match?: string; as?: number; of?: string; [field: string]: unknown };
export type Answer = {
  type: 'done' | 'refused';
  id: string;
  text?: string;
  entry?: number;
  again?: boolean;
  seatless?: boolean;
  question?: boolean;
};
export type Message =
  | Answer
  | { type: 'welcome' | 'pong'; now: number }
  | { type: 'denied'; text: string }
  | { type: 'goodbye' }
  | { type: 'view'; tables: Table[] };

export type Colour = { word: string; name: string };
export type Card = { drawing: string; name: string };
export type Score = { name: string; score: string; mine: boolean; winner: boolean; change?: string };
/** The laptop gives each a number, in `entry`. `of` is the id of the request that made it. */
export type Note = {
  entry?: number;
  of?: string;
  type: 'catch' | 'challenge';
  other: number;
  when: number;
  quote?: string;
  unsent?: boolean;
};
export type CardSheet = {
  marksToLose: number;
  rows: { name: string; mine: boolean; marks: number; label: string; note: string }[];
};
/** What the wall shows at the end of Good Boy! `way` is every step, at the end of the story. */
export type Telling = {
  drawing: string;
  headline: string;
  advice: string;
  latest?: { number: number; text: string; quote: string; stamped: boolean };
  way?: string[];
  card?: CardSheet;
};

/** A button and what it sends. With a `warning`, the page asks first. */
export type Offer = {
  label: string;
  request: { type: string; [field: string]: unknown };
  hint?: string;
  note?: string;
  warning?: string;
  pressed?: boolean;
  main?: boolean;
  quiet?: boolean;
};

export type LessonStep = { title: string; text: string; drawing: string; examples: [string, string][] };

/** `detail` tells a match from the others. `moment` changes when there is something new to read from the top. */
type Titled = {
  id: string;
  game: string;
  title: string;
  detail: string;
  moment?: string;
  me?: string;
  seat?: number;
  lesson?: LessonStep[];
  telling?: Telling;
  offers?: Offer[];
  moreOffers?: Offer[];
  coach?: string;
};

export type Known = { name: string; hello: string; action: string; seat?: number };

export type SetUp = Titled & {
  screen: 'set-up';
  known?: Known;
  why?: string;
  note?: string;
  names: { key: number; name: string; mine: boolean; taken: boolean }[];
};

export type Seats = Titled & {
  screen: 'seats';
  known?: Known;
  note?: string;
  asking?: string;
  seats: { seat: number; name: string; taken: boolean; pin: boolean }[];
};

export type Hand = { round: number; seen: boolean; noted: Card; held: Card };
export type Ballot = {
  vote: number;
  receipt: string;
  turnout: string;
  open: boolean;
  privacy: string;
  choices: { for: number | string; label: string; hint?: string; colour: Colour | null; chosen: boolean }[];
};
export type TallyLine = { label: string; count: string; voters: string };
export type ShownCard = { name: string; best: boolean; card?: Card; points?: string };
/** `summons` comes from the start of a round until the player has looked or voted. */
export type BestCard = Titled & {
  screen: 'best-card';
  heading: string;
  status: string;
  goal: string;
  scores: Score[];
  reasons?: string[];
  tally?: TallyLine[];
  next?: string;
  banner?: string;
  colours?: { colour: Colour; text: string }[];
  cards?: ShownCard[];
  said?: string[];
  summons?: { round: number; text: string };
  closesAt?: number;
  timerEndsAt?: number;
  hand?: Hand;
  ballot?: Ballot;
};

/** A secret `card` comes only while the notes lead to this player, and `draw` until they have acknowledged it. */
export type PrivatePage = {
  status: string;
  draw?: string;
  card?: CardSheet;
  others: { seat: number; name: string }[];
  notes: Note[];
};
export type GoodBoy = Titled & {
  screen: 'good-boy';
  way: string;
  secret: boolean;
  commands: string[];
  news: string[];
  startsAt?: number;
  endsAt?: number;
  starter?: { text: string; until: number };
  hasPin?: boolean;
  hasFormerPin?: boolean;
  note?: string;
  page?: PrivatePage;
};

export type Playing = GoodBoy & { page: PrivatePage };

export type Watching = Titled & { screen: 'telling'; telling: Telling };

export type Result = Titled & {
  screen: 'result';
  drawing: string;
  heading: string;
  notes: string[];
  next?: string;
  scores: Score[];
};

/** `lead` is who is honoured, or a quote. `picture` is an address. `showing` is new for each ceremony. */
export type Party = Titled & {
  screen: 'party';
  showing: string;
  drawing: string;
  heading: string;
  lead: string;
  notes: string[];
  scores: Score[];
  picture?: string;
};

export type Table = SetUp | Seats | BestCard | GoodBoy | Watching | Result | Party;
